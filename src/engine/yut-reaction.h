/* How the table takes a throw or a move. */

#pragma once

#include "yut-record.h"
#include "yut-wishes.h"

typedef enum
{
  YUT_REACTION_QUIET,
  /* A stack is made, or a piece gets home. */
  YUT_REACTION_NOD,
  YUT_REACTION_CHEER,
  /* A second Yut or Mo in a row, a captured stack, or a place. */
  YUT_REACTION_ROAR,
  YUT_REACTION_GROAN,
} YutReactionKind;

typedef enum
{
  YUT_MOOD_CALM,
  YUT_MOOD_PLEASED,
  YUT_MOOD_DISMAYED,
} YutMood;

typedef struct
{
  YutReactionKind kind;
  YutEvent event;
  /* For a throw: what came true, unless its throws are 0; and which Yut or Mo in a row it is. */
  YutWish wish;
  guint streak;
  /* For a capture, the other side's player who is next to throw. */
  guint victim;
  YutMood moods[YUT_MAX_SIDES];
} YutReaction;

/* To the last event of @record; a quiet one if there is none. */
YutReaction yut_reaction_find (const YutRecord *record);

/* To a throw that belongs to no game, after @n_big throws of Yut or Mo in a row. */
YutReaction yut_reaction_for_throw (const YutEvent *event, guint n_big);
