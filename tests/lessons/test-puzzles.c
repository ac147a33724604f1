/* The puzzles agree with the exact solution of Classic, and their risks with the engine. */

#include <math.h>

#include "yut-danger.h"
#include "yut-exact.h"
#include "yut-lessons.h"

#define LEAST_LEAD 0.03

static const YutExactChoice *
find_choice (const GArray *choices, const YutPosition *position)
{
  for (guint i = 0; i < choices->len; i++)
    if (yut_position_equal (&g_array_index (choices, YutExactChoice, i).position, position))
      return &g_array_index (choices, YutExactChoice, i);

  g_assert_not_reached ();
}

/* A percentage must be the moved pieces' risk before the move, or some piece's risk after it. */
static void
assert_risks (const char *text, const YutEvent *event, const YutRules *rules)
{
  g_autoptr (GRegex) percentages = g_regex_new ("\\d+(?=%)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  const YutSide *side = &event->after.sides[0];

  for (g_regex_match (percentages, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *number = g_match_info_fetch (match, 0);
      long stated = g_ascii_strtoll (number, NULL, 10);
      gboolean is_true =
          stated
          == lrint (100 * yut_danger_at (&event->before, rules, event->move.group.place.point));

      for (guint i = 0; i < side->n_groups; i++)
        is_true |=
            stated
            == lrint (100 * yut_danger_at (&event->after, rules, side->groups[i].place.point));

      if (!is_true)
        g_test_fail_printf ("No risk is %ld%% in “%s”", stated, text);
    }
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
      assert_risks (mistake == NULL ? step->success : mistake->explanation, &event, &rules);
      if (mistake != NULL)
        g_assert_cmpfloat (choice->best - choice->chances[i], >=, LEAST_LEAD);
    }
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/puzzles/exact-values", test_exact_values);

  return g_test_run ();
}
