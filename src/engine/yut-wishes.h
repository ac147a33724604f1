/* What a player would call out before a throw: the throws to hope for, and one to fear. */

#pragma once

#include "yut-event.h"

#define YUT_MAX_WISHES 2

typedef enum
{
  YUT_WISH_WIN,
  YUT_WISH_CAPTURE,
  YUT_WISH_HOME,
  YUT_WISH_SHORTCUT,
  /* The rest are fears. */
  YUT_WISH_TRAP,
  YUT_WISH_LOSE_THROWS,
  YUT_WISH_LOSE_SHORTCUT,
  YUT_N_WISH_KINDS,
} YutWishKind;

#define YUT_FIRST_FEAR YUT_WISH_TRAP

typedef struct
{
  YutWishKind kind;
  /* The throws that bring it about, one bit each. */
  guint throws;
} YutWish;

/* The best wish comes first, and the fear last. No throw is in two of them. */
typedef struct
{
  YutWish wishes[YUT_MAX_WISHES + 1];
  guint length;
} YutWishes;

/* None unless a throw is due. With throws held, only what the new one does alone counts. */
YutWishes yut_wishes_find (const YutPosition *position, const YutRules *rules);

/* The wish or the fear that @result makes come true, or NULL. */
const YutWish *yut_wishes_judge (const YutWishes *self, YutThrow result);

/* Whether that would be another if @stick lay the other way up. */
gboolean
yut_wishes_hang_on (const YutWishes *self, const YutRules *rules, YutSticks sticks, guint stick);
