/* The risk of capture, from the real rules and odds. Chains of extra throws that are rarer than one
 * in a thousand are left out. Where a crowded board has too many even so, commoner ones are left
 * out too, and the risk comes out low. An answer never depends on the clock, and every
 * function can be called in any thread. */

#pragma once

#include <gio/gio.h>

#include "yut-event.h"

/* How many positions are searched for one hunter and one point. */
#define YUT_DANGER_MOST_NODES 8000

typedef struct
{
  /* For each held throw: the points where it can end on the board, one bit each, and the risk of
   * capture there. */
  guint32 ends[YUT_N_HELD_THROWS];
  float at[YUT_N_HELD_THROWS][YUT_HOME];
} YutRisks;

/* The chance that @hunter, given a turn now, could capture what stands on @point. */
double
yut_danger_from (const YutPosition *position, const YutRules *rules, YutPoint point, guint hunter);

/* The same with another bound, to compare them. @n_nodes is set to how many it searched. */
double yut_danger_within (const YutPosition *position,
                          const YutRules *rules,
                          YutPoint point,
                          guint hunter,
                          guint most_nodes,
                          guint *n_nodes);

/* The chance that @hunter could capture on any of @points, one bit each, where others stand. */
double yut_danger_to_any (const YutPosition *position,
                          const YutRules *rules,
                          guint32 points,
                          guint hunter);

/* The risk on @point from all other sides, with one turn each. It is 0 off the board. */
double yut_danger_at (const YutPosition *position, const YutRules *rules, YutPoint point);

/* For the pieces that a move carried, if they stay where it left them. */
double yut_danger_after (const YutEvent *event, const YutRules *rules);

/* That for every legal move that does not get home. Of a throw's moves to one point, the last
 * counts. If @cancellable is cancelled, it returns early with some of them left out. */
void yut_danger_of_moves (const YutPosition *position,
                          const YutRules *rules,
                          GCancellable *cancellable,
                          YutRisks *risks);
