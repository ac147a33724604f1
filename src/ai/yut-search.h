/* Expectimax over the real rules and odds, with the network at the leaves.
 *
 * Depth is a budget of improbability: a throw costs twice the bits of its chance, so likely lines
 * are followed further. The network is asked only where a throw is due, so even at depth 0 every
 * held throw is planned. */

#pragma once

#include <gio/gio.h>

#include "yut-move.h"
#include "yut-network.h"

/* A depth that looks at exactly one throw. */
#define YUT_ONE_THROW 1

/* Each side's chance of winning. */
typedef struct
{
  float sides[YUT_MAX_SIDES];
} YutChances;

typedef struct _YutSearch YutSearch;

/* It remembers about @memory positions. */
YutSearch *yut_search_new (guint memory);
void yut_search_free (YutSearch *self);

/* Forgets everything. Call it before the first question, and when the network has changed. */
void
yut_search_start (YutSearch *self, const YutNetwork *network, const YutRules *rules, guint n_sides);

/* From now on it gives up once it has seen @most_nodes in all, or is cancelled. Answers from then
 * on mean nothing. */
void yut_search_limit (YutSearch *self, guint most_nodes, GCancellable *cancellable);
gboolean yut_search_gave_up (const YutSearch *self);
guint yut_search_count_nodes (const YutSearch *self);

YutChances yut_search_weigh (YutSearch *self, const YutPosition *position, int depth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (YutSearch, yut_search_free)
