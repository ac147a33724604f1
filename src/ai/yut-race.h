/* The race for the best place that is still open, as a game of its own between the sides that have
 * not finished. So the search and the networks need know nothing of places. */

#pragma once

#include "yut-search.h"

typedef struct
{
  YutPosition position;
  YutRules rules;
  /* The game's side for each of the race's. */
  guint sides[YUT_MAX_SIDES];
} YutRace;

/* A game that is over, or in which no side has finished, is its own race. */
YutRace yut_race_for (const YutPosition *position, const YutRules *rules);

/* The same chances by the game's sides, with 0 for those that have finished. */
YutChances yut_race_spread (const YutRace *self, YutChances chances);

/* Whether first place is gone, and the game goes on. */
gboolean yut_race_is_for_lesser_place (const YutPosition *position);
