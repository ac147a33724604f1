#include "yut-facts.h"

#include <math.h>

#include "yut-danger.h"

static guint32
points_of (const YutSide *side)
{
  guint32 points = 0;

  for (guint i = 0; i < side->n_groups; i++)
    points |= 1U << side->groups[i].place.point;

  return points;
}

static double
count_throws (const YutSide *side, const YutDistances *distances)
{
  double throws = side->yard * yut_distances_count_throws (distances, yut_place_at (YUT_YARD));

  for (guint i = 0; i < side->n_groups; i++)
    throws += yut_distances_count_throws (distances, side->groups[i].place);

  return throws;
}

static guint
list_hitting_throws (const YutPosition *position, const YutRules *rules, guint32 prey, guint hunter)
{
  guint throws = 0;

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      YutPosition thrown = yut_facts_give_turn (position, hunter);
      YutMoveList list;

      thrown.owed = 0;
      thrown.held[result] = 1;
      yut_position_list_moves (&thrown, rules, &list);
      for (guint i = 0; i < list.length; i++)
        if (prey & 1U << list.moves[i].to.point)
          throws |= 1U << result;
    }

  return throws & yut_rules_list_throws (rules);
}

static double
chance_of_any (const YutPosition *position, const YutRules *rules, guint32 prey, guint hunters)
{
  double safety = 1;

  for (guint hunter = 0; hunter < position->n_sides; hunter++)
    if (hunters & 1U << hunter)
      safety *= 1 - yut_danger_to_any (position, rules, prey, hunter);

  return 1 - safety;
}

/* @hunters has a bit for each side that hunts; the others are hunted. */
static YutExposure
find_exposure (const YutPosition *position,
               const YutRules *rules,
               guint hunters,
               const YutDistances *distances,
               GCancellable *cancellable)
{
  YutExposure exposure = { 0 };
  guint32 prey = 0;
  double costliest = 0;

  for (YutPoint point = 1; point <= YUT_N_POINTS && !g_cancellable_is_cancelled (cancellable);
       point++)
    {
      int side = yut_position_side_at (position, point);
      YutSide sent_back;
      double chance;
      double cost;
      guint size;

      if (side == YUT_NO_SIDE || (hunters & 1U << side))
        continue;

      sent_back = position->sides[side];
      size = yut_side_clear_point (&sent_back, point);
      yut_side_add (&sent_back, (YutGroup){ yut_place_at (YUT_YARD), size });
      chance = chance_of_any (position, rules, 1U << point, hunters);
      cost = chance
             * (count_throws (&sent_back, distances)
                - count_throws (&position->sides[side], distances) + 1);

      prey |= 1U << point;
      exposure.chance = MAX (exposure.chance, chance);
      exposure.cost += cost;
      if (cost > costliest)
        {
          costliest = cost;
          exposure.point = point;
          exposure.steps = size * distances->steps_come[point];
        }
    }

  /* A search for several points can run out of nodes sooner than one for a single point. */
  if ((prey & (prey - 1)) != 0)
    exposure.chance = fmax (exposure.chance, chance_of_any (position, rules, prey, hunters));
  for (guint hunter = 0; hunter < position->n_sides; hunter++)
    if (hunters & 1U << hunter)
      exposure.throws |= list_hitting_throws (position, rules, prey, hunter);

  return exposure;
}

/* The points ahead of @place, for a piece that stops on no other corner. */
static guint32
trace_way (const YutRules *rules, YutPlace place)
{
  guint32 points = 0;

  for (place = yut_board_step (rules, place, yut_board_has_turn (rules, place));
       place.point != YUT_HOME; place = yut_board_step (rules, place, FALSE))
    points |= 1U << place.point;

  return points;
}

static void
count_chases (YutFacts *facts, const YutPosition *position, const YutRules *rules, guint mover)
{
  const YutSide *own = &position->sides[mover];
  guint32 from_yard = trace_way (rules, yut_place_at (YUT_YARD));
  guint32 others = 0;
  guint32 their_ways = 0;

  for (guint index = 0; index < position->n_sides; index++)
    if (index != mover)
      {
        const YutSide *side = &position->sides[index];

        others |= points_of (side);
        their_ways |= side->yard > 0 ? from_yard : 0;
        for (guint i = 0; i < side->n_groups; i++)
          their_ways |= trace_way (rules, side->groups[i].place);
      }

  facts->n_chasing = own->yard > 0 && (from_yard & others) != 0;
  for (const YutGroup *group = own->groups; group < own->groups + own->n_groups; group++)
    {
      facts->n_chasing += (trace_way (rules, group->place) & others) != 0;
      facts->n_chased += (their_ways & 1U << group->place.point) != 0 ? group->size : 0;
    }
}

static gboolean
begins_shortcut (const YutRules *rules, YutPlace place)
{
  return yut_board_has_turn (rules, place)
         && yut_board_steps_home (rules, yut_board_step (rules, place, TRUE))
                < yut_board_steps_home (rules, yut_board_step (rules, place, FALSE));
}

static void
count_deeds (YutFacts *facts,
             YutPosition position,
             const YutRules *rules,
             const YutPlan *plan,
             const YutDistances *distances)
{
  for (const YutMove *move = plan->moves; move < plan->moves + plan->n_moves; move++)
    {
      YutOutcome outcome;

      position = yut_position_play_move (&position, rules, *move, &outcome);
      facts->wins = outcome.place > 0;
      facts->n_trapped += outcome.trapped;
      facts->n_twins += outcome.twinned;
      facts->n_captured += outcome.captured;
      facts->steps_captured += outcome.captured * distances->steps_come[move->to.point];
      facts->throws_earned += outcome.earns_throw;
      facts->stacked = MAX (facts->stacked, outcome.stacked);
    }
}

YutFacts
yut_facts_find (const YutPosition *start,
                const YutRules *rules,
                const YutPlan *plan,
                const YutDistances *distances,
                GCancellable *cancellable)
{
  guint mover = yut_position_side (start);
  const YutSide *own = &plan->end.sides[mover];
  YutFacts facts = {
    .n_home = own->home,
    .steps_left = own->yard * yut_board_steps_home (rules, yut_place_at (YUT_YARD)),
    .throws_left = count_throws (own, distances),
  };

  count_deeds (&facts, *start, rules, plan, distances);
  for (const YutGroup *group = own->groups; group < own->groups + own->n_groups; group++)
    {
      facts.steps_left += group->size * yut_board_steps_home (rules, group->place);
      facts.n_at_shortcut += begins_shortcut (rules, group->place) ? group->size : 0;
    }
  for (guint side = 0; side < start->n_sides; side++)
    if (side != mover)
      facts.others_throws_left += count_throws (&plan->end.sides[side], distances);

  if (!facts.wins)
    {
      count_chases (&facts, &plan->end, rules, mover);
      facts.risk = find_exposure (&plan->end, rules, ~(1U << mover), distances, cancellable);
      facts.threat = find_exposure (&plan->end, rules, 1U << mover, distances, cancellable);
    }

  return facts;
}

YutPosition
yut_facts_give_turn (const YutPosition *position, guint side)
{
  YutPosition turn = *position;

  memset (turn.held, 0, sizeof turn.held);
  turn.seat = side;
  turn.owed = 1;

  return turn;
}
