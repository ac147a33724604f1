#include "yut-analysis.h"
#include "yut-hint.h"
#include "yut-notation.h"
#include "yut-orders.h"
#include "yut-test-support.h"

/* The sanitizers make the network many times slower. */
#ifdef YUT_TEST_IS_SANITIZED
#define GAMES 2
#define PARTY_GAMES 1
#else
#define GAMES 12
#define PARTY_GAMES 3
#endif
#define RACES 4000

/* The fewest steps from the yard to each point; Nyout's inner way from the third corner is no
 * shorter. */
static const guint steps_come[YUT_HOME + 1] = { 0,  1,  2,  3,  4,  5,  6,  7,  8,  9,
                                                10, 11, 12, 13, 14, 11, 12, 13, 14, 15,
                                                11, 6,  7,  8,  9,  10, 11, 12, 9,  10 };

/* The chance that @hunter's turn captures one of @prey, with nothing remembered or pruned. */
static double
hunt (const YutPosition *position,
      const YutRules *rules,
      guint hunter,
      guint32 prey,
      double likelihood)
{
  double chance = 0;
  YutMoveList list;

  if (yut_position_side (position) != hunter)
    return 0;

  if (yut_position_phase (position, rules) == YUT_PHASE_THROW && likelihood >= 0.001)
    for (YutThrow result = 0; result < YUT_N_THROWS; result++)
      {
        YutPosition next = yut_position_after_throw (position, rules, result);
        double odds = yut_throw_chance (result, rules);

        chance += odds > 0 ? odds * hunt (&next, rules, hunter, prey, likelihood * odds) : 0;
      }

  yut_position_list_moves (position, rules, &list);
  for (guint i = 0; i < list.length && chance < 1; i++)
    {
      YutPosition next = yut_position_after_move (position, rules, list.moves[i]);
      double found =
          (prey & 1U << list.moves[i].to.point) ? 1 : hunt (&next, rules, hunter, prey, likelihood);

      chance = MAX (chance, found);
    }

  return chance;
}

/* Of a capture by a side in @hunters on any other. */
static double
hunt_all (const YutPosition *position, const YutRules *rules, guint hunters)
{
  double safety = 1;
  guint32 prey = 0;

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    if (yut_position_side_at (position, point) >= 0
        && !(hunters & 1U << yut_position_side_at (position, point)))
      prey |= 1U << point;

  for (guint side = 0; side < position->n_sides; side++)
    if ((hunters & 1U << side) && !yut_side_has_won (&position->sides[side]))
      {
        YutPosition turn = yut_facts_give_turn (position, side);

        safety *= 1 - hunt (&turn, rules, side, prey, 1);
      }

  return 1 - safety;
}

static gboolean
lies_ahead (const YutRules *rules, YutPlace from, YutPoint point)
{
  gboolean turns = yut_board_has_turn (rules, from);

  for (; from.point != YUT_HOME; turns = FALSE)
    if ((from = yut_board_step (rules, from, turns)).point == point)
      return TRUE;

  return FALSE;
}

/* How many of @side's groups, a new piece included, have one of @points ahead. */
static guint
count_behind (const YutSide *side, const YutRules *rules, guint32 points)
{
  guint count = 0;

  for (guint i = 0; i < side->n_groups + (side->yard > 0 ? 1U : 0U); i++)
    {
      YutPlace place = i < side->n_groups ? side->groups[i].place : yut_place_at (YUT_YARD);
      gboolean is_behind = FALSE;

      for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
        is_behind |= (points & 1U << point) && lies_ahead (rules, place, point);
      count += is_behind;
    }

  return count;
}

static double
count_on_board (const YutComparison *comparison, const YutPosition *end)
{
  const YutRules *rules = &comparison->rules;
  guint mover = yut_position_side (&comparison->position);
  const YutSide *own = &end->sides[mover];
  guint32 others = 0;
  guint steps = own->yard * yut_board_steps_home (rules, yut_place_at (YUT_YARD));
  guint at_shortcut = 0;
  guint chased = 0;

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    if (yut_position_side_at (end, point) >= 0 && yut_side_count_at (own, point) == 0)
      others |= 1U << point;

  for (const YutGroup *group = own->groups; group < own->groups + own->n_groups; group++)
    {
      YutEvent turn = { .kind = YUT_EVENT_MOVE,
                        .move = { .group = *group,
                                  .turns = yut_board_has_turn (rules, group->place) } };
      guint chasers = 0;

      for (guint side = 0; side < end->n_sides; side++)
        chasers +=
            side != mover ? count_behind (&end->sides[side], rules, 1U << group->place.point) : 0;
      chased += chasers > 0 ? group->size : 0;
      steps += group->size * yut_board_steps_home (rules, group->place);
      at_shortcut += yut_event_takes_shortcut (&turn, rules) ? group->size : 0;
    }

  switch (comparison->reason)
    {
    case YUT_REASON_SHORTCUT:
      return at_shortcut;
    case YUT_REASON_STEPS:
      return -(double) steps;
    case YUT_REASON_BEHIND:
      return count_behind (own, rules, others);
    case YUT_REASON_NONE:
    case YUT_REASON_ONLY:
    case YUT_REASON_CLOSE:
    case YUT_REASON_WINS:
    case YUT_REASON_CAPTURE:
    case YUT_REASON_EXTRA_THROW:
    case YUT_REASON_RISK:
    case YUT_REASON_STAKE:
    case YUT_REASON_THREAT:
    case YUT_REASON_TARGET:
    case YUT_REASON_STACK:
    case YUT_REASON_HOME:
    case YUT_REASON_THROWS:
    case YUT_REASON_CLEAR:
    case YUT_REASON_TRAP:
    case YUT_REASON_TWIN:
    case YUT_N_REASONS:
      break;
    }

  return -(double) chased;
}

/* The fact that the reason states, worked out afresh, and signed so that more is better. */
static double
recompute (const YutComparison *comparison, const YutAlternative *alternative, double *stated)
{
  const YutFacts *facts = &alternative->facts;
  const YutRules *rules = &comparison->rules;
  guint mover = yut_position_side (&comparison->position);
  YutPosition end = comparison->position;
  guint captured = 0;
  guint earned = 0;
  guint stacked = 0;
  guint trapped = 0;
  guint twins = 0;

  for (guint i = 0; i < alternative->plan.n_moves; i++)
    {
      YutEvent event = yut_event_for_move (&end, rules, alternative->plan.moves[i]);
      gboolean is_legal = FALSE;
      YutMoveList legal;

      yut_position_list_moves (&end, rules, &legal);
      for (guint n = 0; n < legal.length; n++)
        is_legal |= yut_move_equal (legal.moves[n], event.move);
      g_assert_true (is_legal);
      captured += yut_event_count_captured (&event, NULL) * steps_come[event.move.to.point];
      earned += event.outcome.earns_throw;
      stacked = MAX (stacked, yut_event_count_stacked (&event));
      trapped += yut_rules_has_trap_at (rules, event.move.to.point) ? event.move.group.size : 0;
      twins += event.outcome.twinned;
      end = event.after;
    }

  switch (comparison->reason)
    {
    case YUT_REASON_WINS:
      *stated = facts->wins;
      return yut_side_has_won (&end.sides[mover]);
    case YUT_REASON_TRAP:
      *stated = -(double) facts->n_trapped;
      return -(double) trapped;
    case YUT_REASON_TWIN:
      *stated = facts->n_twins;
      return twins;
    case YUT_REASON_CAPTURE:
      *stated = facts->steps_captured;
      return captured;
    case YUT_REASON_EXTRA_THROW:
      *stated = facts->throws_earned;
      return earned;
    case YUT_REASON_RISK:
      *stated = -facts->risk.chance;
      return -hunt_all (&end, rules, ~(1U << mover));
    case YUT_REASON_STAKE:
      *stated = -(double) facts->risk.steps;
      return -(double) yut_side_count_at (&end.sides[mover], facts->risk.point)
             * steps_come[facts->risk.point];
    case YUT_REASON_THREAT:
      *stated = facts->threat.chance;
      return hunt_all (&end, rules, 1U << mover);
    case YUT_REASON_TARGET:
      *stated = facts->threat.steps;
      return facts->threat.point == 0
                 ? 0
                 : yut_side_count_at (&end.sides[yut_position_side_at (&end, facts->threat.point)],
                                      facts->threat.point)
                       * steps_come[facts->threat.point];
    case YUT_REASON_STACK:
      *stated = facts->stacked;
      return stacked;
    case YUT_REASON_HOME:
      *stated = facts->n_home;
      return end.sides[mover].home;
    case YUT_REASON_THROWS:
      {
        YutDistances distances;
        double throws;

        yut_distances_init (&distances, rules);
        throws = end.sides[mover].yard * distances.throws_left[YUT_YARD][0];
        for (guint i = 0; i < end.sides[mover].n_groups; i++)
          throws += yut_distances_count_throws (&distances, end.sides[mover].groups[i].place);
        *stated = -facts->throws_left;
        return -throws;
      }
    case YUT_REASON_SHORTCUT:
      *stated = facts->n_at_shortcut;
      break;
    case YUT_REASON_STEPS:
      *stated = -(double) facts->steps_left;
      break;
    case YUT_REASON_BEHIND:
      *stated = facts->n_chasing;
      break;
    case YUT_REASON_NONE:
    case YUT_REASON_ONLY:
    case YUT_REASON_CLOSE:
    case YUT_REASON_CLEAR:
    case YUT_N_REASONS:
      *stated = -(double) facts->n_chased;
    }

  return count_on_board (comparison, &end);
}

static void
check_comparison (const YutComparison *comparison)
{
  double stated[2];
  double better = recompute (comparison, &comparison->better, &stated[0]);
  double other = recompute (comparison, &comparison->other, &stated[1]);
  YutEvent events[YUT_MAX_THREAT_EVENTS];
  guint n_events = yut_comparison_list_threat (comparison, events);

  g_assert_cmpfloat_with_epsilon (better, stated[0], 0.005);
  g_assert_cmpfloat_with_epsilon (other, stated[1], 0.005);
  g_assert_cmpfloat (better, >, other);

  if (yut_comparison_has_threat (comparison))
    {
      g_assert_cmpuint (events[n_events - 1].outcome.captured, >, 0);
      g_assert_cmpuint (events[n_events - 1].outcome.victim, ==,
                        yut_position_side (&comparison->position));
    }
}

static void
test_each_fact_is_true_and_favours_the_move (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  guint n_checked = 0;

  for (guint game = 0; game < GAMES + PARTY_GAMES; game++)
    {
      YutRules rules = yut_rules_for_preset (game % YUT_N_PRESETS);
      g_auto (YutSetup) setup = { 0 };
      g_autoptr (YutRecord) record = NULL;

      if (game >= GAMES)
        g_assert_true (yut_rules_parse (
            "family,places=yes,trap=7+29,twin=23,emptyback=do,nak=5,nakloses=turn", &rules, NULL));
      yut_setup_init (&setup, &rules, game % 3 == 2 ? 3 : 2);
      for (record = yut_record_new (&setup, game, NULL);
           yut_record_get_winner (record) == YUT_NO_SIDE; yut_test_step (record, rand))
        if (yut_record_get_phase (record) == YUT_PHASE_MOVE)
          {
            YutHint hint = yut_hint_find (yut_record_get_position (record), &rules, NULL);

            if (hint.comparison.reason < YUT_REASON_WINS)
              continue;
            check_comparison (&hint.comparison);
            n_checked++;
          }
    }

  g_assert_cmpuint (n_checked, >, 20 * (guint64) (GAMES + PARTY_GAMES));
}

static void
test_throws_left_match_real_races (void)
{
  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    {
      YutRules rules = yut_rules_for_preset (preset);
      YutDistances distances;
      guint64 n_throws = 0;

      yut_distances_init (&distances, &rules);
      for (guint race = 0; race < RACES; race++)
        for (YutPosition position = yut_position_start (2, 1); position.sides[0].home == 0;)
          {
            YutThrow result = yut_throw_from_seed (&rules, 5, n_throws++);
            YutMoveList list;
            guint best = 0;

            position = yut_facts_give_turn (&position, 0);
            position.owed = 0;
            position.held[result] = 1;
            yut_position_list_moves (&position, &rules, &list);
            for (guint i = 1; i < list.length; i++)
              if (yut_distances_count_throws (&distances, list.moves[i].to)
                  < yut_distances_count_throws (&distances, list.moves[best].to))
                best = i;
            if (list.length > 0)
              position = yut_position_after_move (&position, &rules, list.moves[best]);
          }

      g_assert_cmpfloat_with_epsilon (distances.throws_left[YUT_YARD][0], (double) n_throws / RACES,
                                      0.15);
    }
}

static YutComparison
hint_for (const char *notation)
{
  YutPosition position;
  YutRules rules;

  g_assert_true (yut_notation_parse (notation, &rules, &position, NULL));

  return yut_hint_find (&position, &rules, NULL).comparison;
}

static void
test_reasons (void)
{
  static const struct
  {
    const char *position;
    YutReason reason;

  } cases[] = {
    { "classic y/y 1 do 0", YUT_REASON_ONLY },
    /* Either order ends on the same point. */
    { "family 11/y 1 do,gae 0", YUT_REASON_ONLY },
    { "classic y,y,y,1/y,y,y,2 1 geol 0", YUT_REASON_CLOSE },
    { "classic y,y,y,7/y,y,9+9 1 gae 0", YUT_REASON_CAPTURE },
    { "classic 15+15+15,28/y,y,4,24 1 geol 0", YUT_REASON_RISK },
    { "classic y,y,y,2/y,y,1,3 1 gae 0", YUT_REASON_STACK },
    { "classic y,5,h,h/1+1,h,h 1 gae 0", YUT_REASON_THREAT },
    { "classic,trap=29 y,28+28,h/y,y,y,y 1 do 0", YUT_REASON_TRAP },
    { "classic,twin=23 y,y,5,h/y,y,y,y 1 geol 0", YUT_REASON_TWIN },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (yut_reason_to_string (hint_for (cases[i].position).reason), ==,
                     yut_reason_to_string (cases[i].reason));
}

static void
test_the_reply_is_the_likeliest (void)
{
  YutComparison hint = hint_for ("classic 19+19,29,h/9,23+23,h 1 gae 0");
  YutComparison same = yut_compare_moves (&hint.position, &hint.rules, hint.better.plan.moves[0],
                                          hint.other.plan.moves[0], NULL);

  g_assert_cmphex (same.other.facts.risk.throws, ==, 1U << YUT_THROW_GAE);
  g_assert_cmpuint (same.reply.n_moves, ==, 1);
  g_assert_cmpint (same.reply.moves[0].result, ==, YUT_THROW_GAE);
}

static void
test_a_hint_plans_the_turn (void)
{
  YutComparison hint = hint_for ("family y,y,y,9/28+28+28,h 1 do,yut 0");

  g_assert_cmpuint (hint.better.plan.n_moves, ==, 2);
  g_assert_cmpuint (hint.better.facts.n_captured, ==, 3);
}

static void
test_only_means_that_every_order_ends_alike (void)
{
  YutPosition position;
  YutRules rules;

  g_assert_true (
      yut_notation_parse ("family y,5,12+12/y,y,6,20@29/y,8+8,h/y,y,y,18 1 yut,yut,yut,mo,mo,do 0",
                          &rules, &position, NULL));
  g_assert_cmpint (yut_hint_find (&position, &rules, NULL).comparison.reason, !=, YUT_REASON_ONLY);
  g_assert_true (yut_notation_parse ("family 1,h,h,h/y,y,y,y 1 do,gae 0", &rules, &position, NULL));
  g_assert_cmpint (yut_hint_find (&position, &rules, NULL).comparison.reason, ==, YUT_REASON_ONLY);
}

static void
test_a_nak_is_never_luck (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (YutRecord) record =
      yut_test_record_new ("family,nak=20 y,y/y,y 1 - 1", YUT_PLAYER_PERSON);
  guint n_lucky = 0;

  while (yut_record_get_phase (record) != YUT_PHASE_OVER)
    yut_test_step (record, rand);
  for (guint i = 0; i < yut_record_get_length (record); i++)
    if (yut_record_get_event (record, i)->kind == YUT_EVENT_THROW
        && yut_analysis_find (record, i + 1, NULL).luck > 0.02)
      {
        g_assert_cmpint (yut_record_get_event (record, i)->result, !=, YUT_THROW_NAK);
        n_lucky++;
      }

  g_assert_cmpuint (n_lucky, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/comparison/reasons", test_reasons);
  g_test_add_func ("/comparison/the-reply-is-the-likeliest", test_the_reply_is_the_likeliest);
  g_test_add_func ("/comparison/a-hint-plans-the-turn", test_a_hint_plans_the_turn);
  g_test_add_func ("/comparison/throws-left-match-real-races", test_throws_left_match_real_races);
  g_test_add_func ("/comparison/each-fact-is-true-and-favours-the-move",
                   test_each_fact_is_true_and_favours_the_move);
  g_test_add_func ("/comparison/only-means-that-every-order-ends-alike",
                   test_only_means_that_every_order_ends_alike);
  g_test_add_func ("/comparison/a-nak-is-never-luck", test_a_nak_is_never_luck);

  return g_test_run ();
}
