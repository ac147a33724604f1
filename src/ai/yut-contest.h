/* Many games between computer levels, one level a side. */

#pragma once

#include "yut-setup.h"

typedef struct
{
  YutRules rules;
  YutPlayerKind levels[YUT_MAX_SIDES];
  guint n_levels;
  guint64 seed;
  guint n_games;
  guint wins[YUT_MAX_SIDES];
} YutContest;

typedef struct
{
  double share;
  double low;
  double high;
} YutShare;

/* Plays one more game. The levels move round one seat from game to game. */
void yut_contest_play_game (YutContest *match, GRand *rand);

/* A level's share of the wins, with Wilson's 95 % interval. */
YutShare yut_contest_get_share (const YutContest *match, guint index);
