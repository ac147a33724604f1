/* Win chances for a position and for each of its moves, searched as deeply as an effort allows.
 * Effort is counted in nodes, so an answer never depends on the clock. */

#pragma once

#include "yut-search.h"

typedef enum
{
  /* The network alone, once the held throws are planned. */
  YUT_EFFORT_GLANCE,
  YUT_EFFORT_QUICK,
  YUT_EFFORT_FULL,
} YutEffort;

typedef struct
{
  YutMoveList list;
  /* After each move. Clearly worse moves are searched less deeply. */
  YutChances chances[YUT_MAX_MOVES];
  guint best;
} YutRanking;

/* Both are about the best place that is still open: see yut-race.h. If @cancellable is cancelled,
 * they return early with a rougher answer. */
YutChances yut_judge_position (const YutPosition *position,
                               const YutRules *rules,
                               YutEffort effort,
                               GCancellable *cancellable);

/* A move must be due. */
void yut_judge_moves (const YutPosition *position,
                      const YutRules *rules,
                      YutEffort effort,
                      GCancellable *cancellable,
                      YutRanking *ranking);

/* The same with another network than the table's own, to compare them; and not for places. */
void yut_judge_moves_with (const YutNetwork *network,
                           const YutPosition *position,
                           const YutRules *rules,
                           YutEffort effort,
                           GCancellable *cancellable,
                           YutRanking *ranking);
