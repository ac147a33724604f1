#include "yut-analysis.h"
#include "yut-danger.h"
#include "yut-notation.h"
#include "yut-test-support.h"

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

static void
test_reasons (void)
{
  static const struct
  {
    const char *position;
    YutReasonKind kind;
  } cases[] = {
    { "classic y/y 1 do 0", YUT_REASON_ONLY_MOVE },
    { "classic 20/y 1 do 0", YUT_REASON_WINS },
    { "classic y,y,y,7/y,y,9+9 1 gae 0", YUT_REASON_CAPTURES },
    { "family y,y,y,9/28+28+28,h 1 do,yut 0", YUT_REASON_PREPARES_CAPTURE },
    { "classic 15+15+15,28/y,y,4,24 1 geol 0", YUT_REASON_ESCAPES },
    { "classic 8,10,h,h/5,h,h,h 1 gae 0", YUT_REASON_STACKS_SAFELY },
    { "classic 9,28,h,h/18+18+18+18 1 do 0", YUT_REASON_REACHES_SHORTCUT },
    { "classic 16,19+19+19/y,5+5,28 1 do 0", YUT_REASON_AVOIDS_DANGER },
    { "classic y,8,26,h/13+13,16+16 1 geol 0", YUT_REASON_THREATENS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      YutPosition position;
      YutRanking ranking;
      YutRules rules;

      g_test_message ("%s", cases[i].position);
      g_assert_true (yut_notation_parse (cases[i].position, &rules, &position, NULL));
      yut_judge_moves (&position, &rules, YUT_EFFORT_QUICK, NULL, &ranking);
      g_assert_cmpint (yut_reason_find (&position, &rules, &ranking).kind, ==, cases[i].kind);
    }
}

static void
test_grades (void)
{
  static const double least[] = { 0.02, 0.04, 0.08 };

  for (YutGrade grade = YUT_GRADE_DOUBTFUL; grade < YUT_N_GRADES; grade++)
    {
      g_assert_cmpint (yut_grade_for_loss (least[grade - 1]), ==, grade);
      g_assert_cmpint (yut_grade_for_loss (least[grade - 1] - 0.001), ==, grade - 1);
    }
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

  g_assert_cmpuint (findings[1].better.group.place.point, ==, 29);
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
  g_test_add_func ("/coaching/reasons", test_reasons);
  g_test_add_func ("/coaching/grades", test_grades);
  g_test_add_func ("/coaching/a-blunder-is-charged-to-its-maker",
                   test_a_blunder_is_charged_to_its_maker);

  return g_test_run ();
}
