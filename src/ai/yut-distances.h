/* How far each point is from the yard in steps, and from home in throws. */

#pragma once

#include "yut-move.h"

typedef struct
{
  /* The fewest steps that bring a new piece there. */
  guint steps_come[YUT_HOME + 1];
  /* The second is for a piece that came to the centre from the first corner. */
  double throws_left[YUT_HOME + 1][2];
} YutDistances;

void yut_distances_init (YutDistances *self, const YutRules *rules);

/* The throws that a piece alone on the board needs on average. */
double yut_distances_count_throws (const YutDistances *self, YutPlace place);
