#include "yut-orders.h"

#define MOST_POSITIONS 100000

struct _YutOrders
{
  YutRules rules;
  YutPosition end;
  /* The hashes of positions from which there is nothing more to find. */
  GHashTable *tried;
};

static gboolean
was_tried (const YutOrders *self, const YutPosition *position)
{
  guint64 key = yut_position_hash (position, 0);

  return g_hash_table_contains (self->tried, &key);
}

static void
mark_tried (YutOrders *self, const YutPosition *position)
{
  guint64 key = yut_position_hash (position, 0);

  g_hash_table_add (self->tried, g_memdup2 (&key, sizeof key));
}

static gboolean
is_exhausted (const YutOrders *self)
{
  return g_hash_table_size (self->tried) >= MOST_POSITIONS;
}

/* No move gives a throw back, or takes a piece out of its home or another side's yard. */
static gboolean
has_gone_past (const YutPosition *position, const YutPosition *end)
{
  guint mover = yut_position_side (position);

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    if (position->held[result] < end->held[result])
      return TRUE;
  for (guint side = 0; side < position->n_sides; side++)
    if (side != mover && position->sides[side].yard > end->sides[side].yard)
      return TRUE;

  return position->sides[mover].home > end->sides[mover].home;
}

YutOrders *
yut_orders_new (const YutRules *rules, const YutPosition *end)
{
  YutOrders *self = g_new (YutOrders, 1);

  *self = (YutOrders){ *rules, *end,
                       g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL) };

  return self;
}

void
yut_orders_free (YutOrders *self)
{
  g_hash_table_unref (self->tried);
  g_free (self);
}

gboolean
yut_orders_can_reach (YutOrders *self, const YutPlan *plan)
{
  YutMoveList list;

  if (yut_position_equal (&plan->end, &self->end))
    return TRUE;
  if (yut_plan_is_complete (plan, &self->rules) || has_gone_past (&plan->end, &self->end)
      || was_tried (self, &plan->end) || is_exhausted (self))
    return FALSE;

  yut_position_list_moves (&plan->end, &self->rules, &list);
  for (guint i = 0; i < list.length; i++)
    {
      YutPlan longer = *plan;

      yut_plan_add (&longer, &self->rules, list.moves[i]);
      if (yut_orders_can_reach (self, &longer))
        return TRUE;
    }

  mark_tried (self, &plan->end);
  return FALSE;
}

/* Moves @position on, and @way with it for as long as that has room. */
static void
advance (YutPosition *position, YutPlan *way, const YutRules *rules, YutMove move)
{
  *position = yut_position_after_move (position, rules, move);
  if (!yut_plan_is_complete (way, rules))
    yut_plan_add (way, rules, move);
}

static gboolean
find_other_end (YutOrders *self, const YutPosition *position, const YutPlan *way, YutPlan *found)
{
  YutMoveList list;

  if (was_tried (self, position) || is_exhausted (self))
    return FALSE;

  yut_position_list_moves (position, &self->rules, &list);
  if (list.length == 0 && !yut_position_equal (position, &self->end))
    {
      *found = *way;
      return TRUE;
    }

  for (guint i = 0; i < list.length; i++)
    {
      YutPosition next = *position;
      YutPlan longer = *way;

      advance (&next, &longer, &self->rules, list.moves[i]);
      if (find_other_end (self, &next, &longer, found))
        return TRUE;
    }

  mark_tried (self, position);
  return FALSE;
}

gboolean
yut_orders_end_alike (const YutPosition *position, const YutRules *rules, YutPlan ways[2])
{
  const YutPlan start = yut_plan_begin (position);
  YutOrders *orders;
  gboolean has_other;
  gboolean is_only;
  YutPosition end = *position;
  YutPlan first = start;

  while (yut_position_phase (&end, rules) == YUT_PHASE_MOVE)
    {
      YutMoveList list;

      yut_position_list_moves (&end, rules, &list);
      advance (&end, &first, rules, list.moves[0]);
    }

  ways[0] = ways[1] = start;
  orders = yut_orders_new (rules, &end);
  has_other = find_other_end (orders, position, &start, &ways[1]);
  is_only = !has_other && !is_exhausted (orders);
  yut_orders_free (orders);

  if (has_other)
    ways[0] = first;
  return is_only;
}

void
yut_orders_rank (const YutPosition *position,
                 const YutRules *rules,
                 GCancellable *cancellable,
                 YutRanking *ranking)
{
  YutOrders *orders;
  YutPlan best = yut_plan_begin (position);

  yut_judge_moves (position, rules, YUT_EFFORT_FULL, cancellable, ranking);
  yut_plan_add (&best, rules, ranking->list.moves[ranking->best]);
  yut_plan_complete (&best, rules, cancellable);

  orders = yut_orders_new (rules, &best.end);
  for (guint i = 0; i < ranking->list.length; i++)
    {
      YutPlan other = yut_plan_begin (position);

      yut_plan_add (&other, rules, ranking->list.moves[i]);
      if (yut_orders_can_reach (orders, &other))
        ranking->chances[i] = ranking->chances[ranking->best];
    }
  yut_orders_free (orders);
}
