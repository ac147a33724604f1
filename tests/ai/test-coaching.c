#include "yut-analysis.h"
#include "yut-danger.h"
#include "yut-notation.h"
#include "yut-test-support.h"

#define HOSTILE "family,shortcuts=optional,stacking=optional,capture=always,flat=70 "

static void
test_danger (void)
{
  static const struct
  {
    const char *position;
    YutPoint point;
    double risk;
  } cases[] = {
    { "classic 18/16 1 - 1", 18, 0.375 },
    { "classic 16/18 1 - 1", 16, 0 },
    /* Mo, or Yut and then Do. */
    { "classic 16/11 1 - 1", 16, 0.0625 + 0.0625 * 0.25 },
    /* From the corner, the hunter has to turn away. */
    { "classic 7/5 1 - 1", 7, 0 },
    { "exact 7/5 1 - 1", 7, 0.375 },
    { "classic,backdo=yes 19/20 1 - 1", 19, 0.0625 },
    { "classic 19/17/18 1 - 1", 19, 1 - (1 - 0.375 - 0.25 * 0.25) * (1 - 0.25) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      YutPosition position;
      YutRules rules;

      g_assert_true (yut_notation_parse (cases[i].position, &rules, &position, NULL));
      g_assert_cmpfloat_with_epsilon (yut_danger_at (&position, &rules, cases[i].point),
                                      cases[i].risk, 0.002);
    }
}

/* Every line of the turn, with nothing remembered and nothing pruned. */
static double
hunt_plainly (const YutPosition *position,
              const YutRules *rules,
              YutPoint point,
              guint hunter,
              double likelihood)
{
  double chance = 0;
  YutMoveList list;

  if (yut_side_count_at (&position->sides[hunter], point) > 0)
    return 1;
  if (yut_position_side (position) != hunter)
    return 0;

  if (yut_position_phase (position, rules) == YUT_PHASE_THROW && likelihood >= 0.001)
    for (YutThrow result = 0; result < YUT_N_THROWS; result++)
      {
        YutPosition next = yut_position_after_throw (position, rules, result);
        double odds = yut_throw_chance (result, rules);

        if (odds > 0)
          chance += odds * hunt_plainly (&next, rules, point, hunter, likelihood * odds);
      }

  yut_position_list_moves (position, rules, &list);
  for (guint i = 0; i < list.length && chance < 1; i++)
    {
      YutPosition next = yut_position_after_move (position, rules, list.moves[i]);
      double by_this_move = hunt_plainly (&next, rules, point, hunter, likelihood);

      chance = MAX (chance, by_this_move);
    }

  return chance;
}

static void
test_danger_is_exact_in_ordinary_play (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint game = 0; game < 300; game++)
    {
      g_auto (YutSetup) setup =
          game < 200 ? yut_test_random_setup (rand) : yut_test_random_party (rand);
      g_autoptr (YutRecord) record = yut_record_new (&setup, game, NULL);
      const YutPosition *position;
      guint hunter;

      for (int i = g_rand_int_range (rand, 20, 80);
           i > 0 || yut_position_count_held (yut_record_get_position (record)) > 0; i--)
        if (yut_record_get_winner (record) == YUT_NO_SIDE)
          yut_test_step (record, rand);

      position = yut_record_get_position (record);
      hunter = yut_position_side (position);
      for (YutPoint point = 1; point <= YUT_N_POINTS && position->owed == 1; point++)
        if (yut_position_side_at (position, point) != YUT_NO_SIDE
            && yut_side_count_at (&position->sides[hunter], point) == 0)
          g_assert_cmpfloat_with_epsilon (yut_danger_from (position, &setup.rules, point, hunter),
                                          hunt_plainly (position, &setup.rules, point, hunter, 1),
                                          1e-12);
    }
}

static void
test_danger_is_bounded (void)
{
  YutPosition position;
  YutRules rules;
  guint n_nodes;
  double unbounded;
  double last = 0;

  g_assert_true (yut_notation_parse (HOSTILE "1,5,8,10/y,y,2,17/11,15,16,19/4,6,9,18 1 - 1", &rules,
                                     &position, NULL));
  unbounded = yut_danger_within (&position, &rules, 17, 0, G_MAXUINT, &n_nodes);
  g_assert_cmpuint (n_nodes, >, YUT_DANGER_MOST_NODES);

  for (guint bound = YUT_DANGER_MOST_NODES / 8; bound <= YUT_DANGER_MOST_NODES; bound *= 2)
    {
      double risk = yut_danger_within (&position, &rules, 17, 0, bound, &n_nodes);

      g_assert_cmpuint (n_nodes, ==, bound);
      g_assert_cmpfloat (risk, >=, last);
      last = risk;
    }

  g_assert_cmpfloat (yut_danger_from (&position, &rules, 17, 0), ==, last);
  g_assert_cmpfloat (last, <=, unbounded);
  g_assert_cmpfloat (last, >, 0.75 * unbounded);
}

static void
test_risks_of_moves (void)
{
  static const char *const cases[] = {
    "classic y,7,18,h/y,y,5,12 1 geol 0",
    /* Hitched or apart, and forwards or backwards, several moves end on one point. */
    HOSTILE "y,2,5,20/y,y,y,3/y,y,y,7 1 backdo,do,geol 0",
    "classic y,7/y,5 1 - 1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      YutRisks expected = { 0 };
      YutPosition position;
      YutMoveList list;
      YutRisks risks;
      YutRules rules;

      g_assert_true (yut_notation_parse (cases[i], &rules, &position, NULL));
      yut_position_list_moves (&position, &rules, &list);
      for (const YutMove *move = list.moves; move < list.moves + list.length; move++)
        if (move->to.point != YUT_HOME)
          {
            YutEvent event = yut_event_for_move (&position, &rules, *move);

            expected.ends[move->result] |= 1U << move->to.point;
            expected.at[move->result][move->to.point] = (float) yut_danger_after (&event, &rules);
          }

      yut_danger_of_moves (&position, &rules, NULL, &risks);
      for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
        {
          g_assert_cmphex (risks.ends[result], ==, expected.ends[result]);
          for (YutPoint point = 0; point < YUT_HOME; point++)
            g_assert_cmpfloat (risks.at[result][point], ==, expected.at[result][point]);
        }
    }
}

static void
test_risks_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  YutPosition position;
  YutRisks risks;
  YutRules rules;

  g_assert_true (yut_notation_parse ("classic y,7/y,5 1 gae 0", &rules, &position, NULL));
  g_cancellable_cancel (cancellable);
  yut_danger_of_moves (&position, &rules, cancellable, &risks);
  g_assert_cmphex (risks.ends[YUT_THROW_GAE], ==, 0);
}

static void
test_grades (void)
{
  static const double least[] = { 0.02, 0.04, 0.08 };

  for (YutGrade grade = YUT_GRADE_DOUBTFUL; grade < YUT_N_GRADES; grade++)
    {
      g_assert_cmpint (yut_grade_for_chances (0.5, 0.499 - least[grade - 1]), ==, grade);
      g_assert_cmpint (yut_grade_for_chances (0.5, 0.501 - least[grade - 1]), ==, grade - 1);
    }

  g_assert_cmpint (yut_grade_for_chances (0.95, 0.91), ==, YUT_GRADE_GOOD);
  g_assert_cmpint (yut_grade_for_chances (0.09, 0.05), ==, YUT_GRADE_GOOD);
  g_assert_cmpint (yut_grade_for_chances (0.95, 0.7), ==, YUT_GRADE_BLUNDER);
}

static void
test_a_blunder_is_charged_to_its_maker (void)
{
  /* The exact chances are 91.2 % for the other piece, and 60.0 % for this stack. */
  g_autoptr (YutRecord) record =
      yut_test_record_new ("classic 19+19,29,h/9,23+23,h 1 gae 0", YUT_PLAYER_PERSON);
  YutMove stack_home = { .result = YUT_THROW_GAE, .group = { { 19, 0 }, 2 }, .to.point = YUT_HOME };
  YutFinding findings[2];
  YutAccount mover;
  YutAccount other;

  g_assert_true (yut_record_add_move (record, stack_home, NULL));
  findings[0] = yut_analysis_find (record, 0, NULL);
  findings[1] = yut_analysis_find (record, 1, NULL);
  mover = yut_analysis_account (record, findings, 0);
  other = yut_analysis_account (record, findings, 1);

  g_assert_cmpuint (findings[1].comparison.better.plan.moves[0].group.place.point, ==, 29);
  g_assert_cmpuint (mover.grades[YUT_GRADE_BLUNDER], ==, 1);
  g_assert_cmpfloat_with_epsilon (mover.own_moves, 0.600 - 0.912, 0.03);
  g_assert_cmpfloat_with_epsilon (other.other_moves, 0.912 - 0.600, 0.03);
  g_assert_cmpfloat_with_epsilon (mover.luck, 0, 0.02);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/coaching/danger", test_danger);
  g_test_add_func ("/coaching/danger-is-exact-in-ordinary-play",
                   test_danger_is_exact_in_ordinary_play);
  g_test_add_func ("/coaching/danger-is-bounded", test_danger_is_bounded);
  g_test_add_func ("/coaching/risks-of-moves", test_risks_of_moves);
  g_test_add_func ("/coaching/risks-can-be-cancelled", test_risks_can_be_cancelled);
  g_test_add_func ("/coaching/grades", test_grades);
  g_test_add_func ("/coaching/a-blunder-is-charged-to-its-maker",
                   test_a_blunder_is_charged_to_its_maker);

  return g_test_run ();
}
