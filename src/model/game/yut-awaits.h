/* What a game waits for. */

#pragma once

#include <glib-object.h>

#include "yut-record.h"
#include "yut-refusal-words.h"

typedef enum
{
  YUT_AWAITS_THROW,
  /* The result of a throw with real sticks. */
  YUT_AWAITS_RESULT,
  YUT_AWAITS_MOVE,
  /* A card from the deck is face up. */
  YUT_AWAITS_CARD,
  YUT_AWAITS_COMPUTER,
  /* The game is over, or locked. */
  YUT_AWAITS_NOTHING,
} YutAwaits;

#define YUT_TYPE_AWAITS (yut_awaits_get_type ())
GType yut_awaits_get_type (void);

YutAwaits yut_awaits_for_record (const YutRecord *record);

/* What to tell a person who tries anything else; none if it is not a person that is awaited. */
YutRefusal yut_awaits_remind (YutAwaits awaits);
