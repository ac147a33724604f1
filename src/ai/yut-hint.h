/* The best plan for a turn, set against the most tempting one that is worse. */

#pragma once

#include "yut-comparison.h"

typedef struct
{
  YutComparison comparison;
  /* In the chance of winning, over the next best plan that ends the turn otherwise; or 0. */
  double lead;
} YutHint;

/* A move must be due. It searches, as a comparison does. */
YutHint
yut_hint_find (const YutPosition *position, const YutRules *rules, GCancellable *cancellable);
