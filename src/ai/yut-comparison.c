#include "yut-comparison.h"

#include "yut-orders.h"

/* A capture that takes rarer throws than this is not shown. */
#define RAREST_REPLY 0.003

typedef struct
{
  const YutRules *rules;
  YutPoint point;
  YutReply likeliest;
  double likelihood;
} Search;

static void
search_reply (Search *search, const YutPosition *position, YutReply reply, double likelihood)
{
  const YutRules *rules = search->rules;
  YutMoveList list;

  if (likelihood <= search->likelihood || yut_position_side (position) != reply.side
      || reply.n_moves + MAX (yut_position_count_held (position), 1) > YUT_MAX_REPLY_MOVES)
    return;

  if (yut_position_phase (position, rules) == YUT_PHASE_THROW)
    for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
      {
        YutPosition next = yut_position_after_throw (position, rules, result);

        search_reply (search, &next, reply, likelihood * yut_throw_chance (result, rules));
      }

  yut_position_list_moves (position, rules, &list);
  reply.n_moves++;

  /* A capture at once comes before one that follows an idle move. */
  for (guint i = 0; i < list.length; i++)
    if (list.moves[i].to.point == search->point)
      {
        reply.moves[reply.n_moves - 1] = list.moves[i];
        search->likeliest = reply;
        search->likelihood = likelihood;
        return;
      }

  for (guint i = 0; i < list.length; i++)
    {
      YutPosition next = yut_position_after_move (position, rules, list.moves[i]);

      reply.moves[reply.n_moves - 1] = list.moves[i];
      search_reply (search, &next, reply, likelihood);
    }
}

static YutReply
find_reply (const YutComparison *self)
{
  Search search = { &self->rules, self->other.facts.risk.point, { 0 }, RAREST_REPLY };

  for (guint side = 0; side < self->position.n_sides; side++)
    if (side != yut_position_side (&self->position))
      {
        YutPosition turn = yut_facts_give_turn (&self->other.plan.end, side);

        search_reply (&search, &turn, (YutReply){ .side = side }, 1);
      }

  return search.likeliest;
}

/* A risk that the better move runs as well punishes nothing. */
static gboolean
is_punished (const YutComparison *self)
{
  const YutExposure *better = &self->better.facts.risk;
  const YutExposure *other = &self->other.facts.risk;

  return self->reason == YUT_REASON_RISK || self->reason == YUT_REASON_STAKE
         || (other->chance > better->chance + 0.1 && other->cost > better->cost);
}

static YutPlan
plan_move (const YutPosition *position, const YutRules *rules, YutMove move, double chance)
{
  YutPlan plan = yut_plan_begin (position);

  yut_plan_add (&plan, rules, move);
  plan.chance = chance;

  return plan;
}

static YutPlan
plan_ranked (const YutPosition *position,
             const YutRules *rules,
             const YutRanking *ranking,
             guint index)
{
  return plan_move (position, rules, ranking->list.moves[index],
                    ranking->chances[index].sides[yut_position_side (position)]);
}

YutComparison
yut_compare_plans (const YutPosition *position,
                   const YutRules *rules,
                   const YutPlan *better,
                   const YutPlan *other,
                   GCancellable *cancellable)
{
  YutComparison self = {
    .position = *position, .rules = *rules, .better.plan = *better, .other.plan = *other
  };
  YutDistances distances;

  yut_distances_init (&distances, rules);
  yut_plan_complete (&self.better.plan, rules, cancellable);
  yut_plan_complete (&self.other.plan, rules, cancellable);
  self.better.facts = yut_facts_find (position, rules, &self.better.plan, &distances, cancellable);
  self.other.facts = yut_facts_find (position, rules, &self.other.plan, &distances, cancellable);

  self.reason = yut_reason_find (&self.better.facts, &self.other.facts);
  if (yut_position_equal (&self.better.plan.end, &self.other.plan.end)
      || (better->chance - other->chance < YUT_CLOSE_LEAD && self.reason != YUT_REASON_WINS))
    self.reason = YUT_REASON_CLOSE;
  else if (is_punished (&self))
    self.reply = find_reply (&self);

  return self;
}

YutComparison
yut_compare_ranked (const YutPosition *position,
                    const YutRules *rules,
                    const YutRanking *ranking,
                    guint other,
                    GCancellable *cancellable)
{
  YutPlan best = plan_ranked (position, rules, ranking, ranking->best);
  YutPlan worse = plan_ranked (position, rules, ranking, other);

  return yut_compare_plans (position, rules, &best, &worse, cancellable);
}

YutComparison
yut_compare_moves (const YutPosition *position,
                   const YutRules *rules,
                   YutMove better,
                   YutMove other,
                   GCancellable *cancellable)
{
  YutRanking ranking;
  guint other_index = 0;

  yut_orders_rank (position, rules, cancellable, &ranking);
  for (guint i = 0; i < ranking.list.length; i++)
    {
      if (yut_move_equal (ranking.list.moves[i], better))
        ranking.best = i;
      if (yut_move_equal (ranking.list.moves[i], other))
        other_index = i;
    }

  return yut_compare_ranked (position, rules, &ranking, other_index, cancellable);
}

gboolean
yut_comparison_has_threat (const YutComparison *self)
{
  return self->reply.n_moves > 0;
}

guint
yut_comparison_list_threat (const YutComparison *self, YutEvent events[YUT_MAX_THREAT_EVENTS])
{
  YutPosition position = self->position;
  guint count = 0;

  for (guint i = 0; i < self->other.plan.n_moves; i++)
    {
      events[count] = yut_event_for_move (&position, &self->rules, self->other.plan.moves[i]);
      position = events[count++].after;
    }

  for (guint i = 0; i < self->reply.n_moves; i++)
    {
      position = yut_facts_give_turn (&position, self->reply.side);
      position.owed = 0;
      position.held[self->reply.moves[i].result] = 1;
      events[count] = yut_event_for_move (&position, &self->rules, self->reply.moves[i]);
      position = events[count++].after;
    }

  return count;
}
