/* The puzzles agree with the exact solution of Classic, and are played by other rules where they
 * hold. */

#include <math.h>

#include "yut-exact.h"
#include "yut-judge.h"
#include "yut-lessons.h"
#include "yut-notation.h"

#define LEAST_LEAD 0.03

static const YutExactChoice *
find_choice (const GArray *choices, const YutPosition *position)
{
  for (guint i = 0; i < choices->len; i++)
    if (yut_position_equal (&g_array_index (choices, YutExactChoice, i).position, position))
      return &g_array_index (choices, YutExactChoice, i);

  g_assert_not_reached ();
}

static void
check_puzzle (const YutStep *step, const GArray *choices)
{
  YutRules rules = yut_lesson_read_rules (step->rules);
  YutPosition position = yut_lesson_read_position (step->position, &rules);
  YutPosition goal = yut_lesson_read_position (step->goals[0], &rules);
  const YutExactChoice *choice = find_choice (choices, &position);

  for (guint i = 0; i < choice->list.length; i++)
    {
      YutEvent event = yut_event_for_move (&position, &rules, choice->list.moves[i]);
      const YutMistake *mistake = yut_step_find_wrong_move (step, &event.after);

      g_assert_cmpint (mistake == NULL, ==, yut_position_equal (&event.after, &goal));
      g_assert_cmpint (mistake == NULL ? step->win_percent : mistake->win_percent, ==,
                       lrint (100 * choice->chances[i]));
      if (mistake != NULL)
        g_assert_cmpfloat (choice->best - choice->chances[i], >=, LEAST_LEAD);
    }
}

/* Its words are about the roads and about who throws next, so those must be as under Classic. */
static gboolean
holds_under (const YutStep *step, YutRules rules)
{
  YutRules classic = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  YutPosition position;
  YutRanking ranking;

  if (rules.paths != classic.paths || rules.finish != classic.finish
      || !yut_position_parse (step->position, &rules, &position, NULL)
      || yut_position_phase (&position, &rules) != YUT_PHASE_MOVE)
    return FALSE;

  yut_judge_moves (&position, &rules, YUT_EFFORT_QUICK, NULL, &ranking);
  for (guint i = 0; i < ranking.list.length; i++)
    {
      YutPosition after = yut_position_after_move (&position, &rules, ranking.list.moves[i]);

      if (i == ranking.best
              ? !yut_lesson_has_pieces (&after, step->goals[0])
              : ranking.chances[ranking.best].sides[0] - ranking.chances[i].sides[0] < LEAST_LEAD)
        return FALSE;
    }

  return TRUE;
}

static void
test_exact_values (void)
{
  g_autoptr (GArray) choices = yut_exact_load ();
  guint count = 0;

  for (const YutLessonInfo *const *info = yut_lessons; *info != NULL; info++)
    for (guint i = 0; i < (*info)->n_steps && (*info)->part == YUT_PART_TACTICS; i++, count++)
      {
        g_test_message ("%s/%s", (*info)->id, (*info)->steps[i].id);
        check_puzzle (&(*info)->steps[i], choices);
      }

  g_assert_cmpuint (count, >=, 24);
}

static void
test_other_rules_where_they_hold (void)
{
  for (const YutLessonInfo *const *info = yut_lessons; *info != NULL; info++)
    for (guint i = 0; i < (*info)->n_steps && (*info)->part == YUT_PART_TACTICS; i++)
      for (YutPreset preset = YUT_PRESET_CLASSIC + 1; preset < YUT_N_PRESETS; preset++)
        {
          const YutStep *step = &(*info)->steps[i];
          gboolean holds = holds_under (step, yut_rules_for_preset (preset));

          if (holds != ((step->also_holds & 1U << preset) != 0))
            {
              g_test_message ("%s/%s: holds is %d under %s", (*info)->id, step->id, holds,
                              yut_preset_info (preset)->key);
              g_test_fail ();
            }
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/puzzles/exact-values", test_exact_values);
  g_test_add_func ("/puzzles/other-rules-where-they-hold", test_other_rules_where_they_hold);

  return g_test_run ();
}
