/* Where the orders of the held throws lead. Many throws have too many orders to try them all, so
 * each search here stops after a fixed number of positions. */

#pragma once

#include "yut-plan.h"

/* A search for ways to one end. It remembers its dead ends from one question to the next. */
typedef struct _YutOrders YutOrders;

YutOrders *yut_orders_new (const YutRules *rules, const YutPosition *end);
void yut_orders_free (YutOrders *self);

/* Whether @plan is known to have a completion that leads to the end. */
gboolean yut_orders_can_reach (YutOrders *self, const YutPlan *plan);

/* Whether every way to move all the held throws is known to end alike. If two are found that do
 * not, @ways has their first moves; otherwise it has plans of no moves. */
gboolean yut_orders_end_alike (const YutPosition *position, const YutRules *rules, YutPlan ways[2]);

/* A full ranking to judge a person's move by: one that only changes the order of the best plan is
 * as good as the best. A search alone misses that when many throws are held. */
void yut_orders_rank (const YutPosition *position,
                      const YutRules *rules,
                      GCancellable *cancellable,
                      YutRanking *ranking);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (YutOrders, yut_orders_free)
