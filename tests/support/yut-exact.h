/* data/classic-exact.tsv: every real choice in 100 perfect games of Classic, with exact chances. */

#pragma once

#include "yut-move.h"

#define YUT_EXACT_GAMES 100

typedef struct
{
  YutPosition position;
  YutMoveList list;
  /* The mover's chance of winning after each move, and after the best. */
  double chances[YUT_MAX_MOVES];
  double best;
} YutExactChoice;

/* An array of YutExactChoice. */
GArray *yut_exact_load (void);

double yut_exact_chance_after (const YutExactChoice *choice, YutMove move);
