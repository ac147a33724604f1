/* The distances and odds that the lessons state are the engine's. */

#include <math.h>

#include "yut-path.h"
#include "yut-rule-book.h"

static GArray *
numbers_in (const char *text)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (char *p = (char *) text; *p != '\0';)
    if (g_ascii_isdigit (*p))
      {
        guint number = g_ascii_strtoull (p, &p, 10);

        g_array_append_val (numbers, number);
      }
    else
      p++;

  return numbers;
}

static void
assert_states (const char *text, const guint *expected, guint count)
{
  g_autoptr (GArray) numbers = numbers_in (text);

  g_test_message ("%s", text);
  g_assert_cmpmem (numbers->data, numbers->len * sizeof (guint), expected, count * sizeof (guint));
}

static const YutStep *
find_step (const char *lesson, const char *id)
{
  const YutLessonInfo *info = yut_lessons_find (lesson, NULL);

  for (guint i = 0; i < info->n_steps; i++)
    if (g_str_equal (info->steps[i].id, id))
      return &info->steps[i];

  g_assert_not_reached ();
}

/* Under the first preset that has the step. */
static YutScene
work_out (const YutLessonInfo *info, const YutStep *step, guint diagram)
{
  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    {
      YutLessonPlan plan = yut_lesson_plan_make (info, &yut_preset_info (preset)->rules);

      for (guint i = 0; i < plan.n_steps; i++)
        if (plan.steps[i] == step)
          {
            YutRules base = yut_lesson_plan_find_base (&plan, i);

            return yut_diagram_work_out (step->diagrams[diagram], &base);
          }
    }

  g_assert_not_reached ();
}

static void
test_descriptions_count_their_routes (void)
{
  guint checked = 0;

  for (guint lesson = 0; yut_lessons[lesson] != NULL; lesson++)
    for (const YutStep *step = yut_lessons[lesson]->steps;
         step < yut_lessons[lesson]->steps + yut_lessons[lesson]->n_steps; step++)
      for (guint i = 0; i < yut_step_count_diagrams (step); i++)
        {
          YutScene scene = work_out (yut_lessons[lesson], step, i);

          if (strpbrk (step->diagrams[i]->description, "0123456789") == NULL)
            continue;
          assert_states (step->diagrams[i]->description,
                         (guint[]){ scene.route.length, scene.beside.length },
                         scene.beside.length > 0 ? 2 : 1);
          checked++;
        }

  g_assert_cmpuint (checked, >=, 7);
}

/* A route that is only drawn is no move, so the rules do not say what it did. */
static void
test_drawn_routes_end_as_they_show (void)
{
  for (guint lesson = 0; yut_lessons[lesson] != NULL; lesson++)
    for (const YutStep *step = yut_lessons[lesson]->steps;
         step < yut_lessons[lesson]->steps + yut_lessons[lesson]->n_steps; step++)
      for (guint i = 0; i < yut_step_count_diagrams (step); i++)
        {
          YutScene scene = work_out (yut_lessons[lesson], step, i);
          YutEvent event = scene.event;
          guint side = yut_position_side (&event.before);

          g_assert_cmpint (yut_event_gets_home (&event), ==,
                           event.after.sides[side].home > event.before.sides[side].home);
          g_assert_cmpint (yut_event_wins (&event), ==,
                           yut_position_count_finished (&event.after)
                               >= (scene.rules.places ? event.after.n_sides - 1U : 1));
        }
}

static void
test_four_routes (void)
{
  const YutStep *step = find_step ("shortcuts", "four-routes");
  guint lengths[4];

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    lengths[i] = yut_diagram_work_out (step->diagrams[i], NULL).route.length;
  assert_states (step->success, (guint[]){ lengths[0], lengths[3] }, 2);
}

static guint
fewest_throws_home (YutPosition position, guint limit)
{
  YutRules rules = yut_lesson_read_rules (NULL);
  guint fewest = G_MAXUINT8;

  if (yut_side_has_won (&position.sides[0]))
    return 0;

  for (YutThrow result = YUT_THROW_DO; result <= YUT_THROW_MO && limit > 0; result++)
    {
      YutPosition thrown = position;
      YutMoveList list;
      guint count;

      thrown.seat = 0;
      thrown.held[result] = 1;
      yut_position_list_moves (&thrown, &rules, &list);
      count = 1
              + fewest_throws_home (yut_position_after_move (&thrown, &rules, list.moves[0]),
                                    limit - 1);
      fewest = MIN (fewest, count);
    }

  return fewest;
}

static void
test_quickest_way (void)
{
  g_assert_cmpuint (fewest_throws_home (yut_position_start (2, 1), 4), ==, 3);
}

static void
test_quizzes_name_their_sticks (void)
{
  static const char *const quizzes[][2] = { { "sticks", "quiz-geol" },
                                            { "sticks", "quiz-mo" },
                                            { "party", "real-quiz" } };
  YutRules rules = yut_lesson_read_rules (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (quizzes); i++)
    {
      const YutStep *step = find_step (quizzes[i][0], quizzes[i][1]);
      const char *name = yut_throw_to_string (yut_sticks_read (step->sticks, &rules));

      g_assert_cmpint (g_ascii_strncasecmp (step->choices[step->answer].label, name, strlen (name)),
                       ==, 0);
    }
}

static void
test_family_odds (void)
{
  const YutStep *step = find_step ("family", "odds");
  YutRules rules = yut_lesson_read_rules (step->rules);

  assert_states (step->text, (guint[]){ rules.flat_percent, 100 }, 2);
  assert_states (step->success,
                 (guint[]){ lround (yut_throw_chance (YUT_THROW_YUT, &rules)
                                    / yut_throw_chance (YUT_THROW_MO, &rules)) },
                 1);
  g_assert_cmpfloat_with_epsilon (yut_throw_chance (YUT_THROW_GEOL, &rules),
                                  yut_throw_chance (YUT_THROW_GAE, &rules), 1e-9);
}

static void
test_smallest_throw_home (void)
{
  const YutStep *step = find_step ("home", "smallest");
  YutRules rules = yut_lesson_read_rules (step->rules);
  YutPosition position = yut_lesson_read_position (step->position, &rules);

  g_assert_cmpuint (yut_board_steps_home (&rules, position.sides[0].groups[0].place), ==,
                    step->answer + YUT_THROW_DO);
}

static void
test_capturing_yut (void)
{
  const YutStep *step = find_step ("more-captures", "only-one");
  YutRules rules = yut_lesson_read_rules (step->rules);
  YutPosition position = yut_lesson_read_position (step->position, &rules);
  YutMoveList list;
  YutEvent event;

  yut_position_list_moves (&position, &rules, &list);
  event = yut_event_for_move (&position, &rules, list.moves[list.length - 1]);
  g_assert_cmpuint (yut_event_count_captured (&event, NULL), ==, 1);
  g_assert_cmpuint (event.after.owed, ==, step->answer);
}

static void
test_points_to_find (void)
{
  static const char *const steps[][2] = { { "board", "direction" },
                                          { "exact", "through-centre" },
                                          { "shortcuts", "pass-corner" } };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      const YutStep *step = find_step (steps[i][0], steps[i][1]);
      YutRules rules = yut_lesson_read_rules (step->rules);
      YutPosition position = yut_lesson_read_position (step->position, &rules);
      YutMoveList list;

      yut_position_list_moves (&position, &rules, &list);
      g_assert_cmpuint (list.moves[list.length - 1].to.point, ==, step->point);
    }
}

static guint
count_rules (YutOption option, guint value, gboolean is_choice)
{
  guint count = 0;

  for (const YutRule *rule = yut_rule_book; rule->id != NULL; rule++)
    if (rule->option == option && rule->value == value && (rule->choice != NULL) == is_choice)
      count += rule->diagram == NULL || yut_diagram_work_out (rule->diagram, NULL).route.length > 0;

  return count;
}

static void
test_rule_book_covers_every_option (void)
{
  for (YutOption option = 0; option < YUT_FIRST_PARTY_OPTION; option++)
    {
      const YutOptionInfo *info = yut_option_info (option);
      /* Teams are chosen with the seating, and only their presence needs describing. */
      gboolean is_seating = option == YUT_OPTION_TEAMS;
      /* The Rules page states these two numbers itself, under The Sticks. */
      gboolean is_odds = option == YUT_OPTION_FLAT || option == YUT_OPTION_NAK;

      g_test_message ("%s", info->key);
      if (is_odds)
        g_assert_null (info->words[0]);

      for (guint value = info->min; value <= info->max; value++)
        {
          g_assert_cmpuint (count_rules (option, value, TRUE), ==, !is_seating && !is_odds);
          g_assert_cmpuint (count_rules (option, value, FALSE), ==, is_seating && value == TRUE);
        }
    }
}

/* Each value but the usual one has a rule; a set of points is tried with every single point. */
static void
test_party_book_covers_every_option (void)
{
  for (YutOption option = YUT_FIRST_PARTY_OPTION; option < YUT_N_OPTIONS; option++)
    {
      const YutOptionInfo *info = yut_option_info (option);
      gboolean is_set = info->most_points > 0;
      YutRules rules = yut_lesson_read_rules ("family,nak=5");

      g_assert_null (yut_party_book_find (option, &rules));
      for (guint value = 1; value <= (is_set ? YUT_N_POINTS : info->max); value++)
        {
          const YutRule *rule;
          YutScene scene;

          if (is_set && value == YUT_START_CORNER)
            continue;

          yut_rules_set_option (&rules, option, is_set ? YUT_AT (value) : value);
          rule = yut_party_book_find (option, &rules);
          g_assert_nonnull (rule);
          g_assert_nonnull (rule->choice);
          g_assert_cmpint (yut_rule_work_out (rule, &rules, &scene), ==, rule->diagram != NULL);
          if (!is_set)
            continue;

          g_assert_cmpuint (scene.event.move.to.point, ==, value);
          g_assert_true (option == YUT_OPTION_TRAP ? scene.event.outcome.trapped > 0
                                                   : scene.event.outcome.twinned);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/facts/descriptions-count-their-routes", test_descriptions_count_their_routes);
  g_test_add_func ("/facts/drawn-routes-end-as-they-show", test_drawn_routes_end_as_they_show);
  g_test_add_func ("/facts/four-routes", test_four_routes);
  g_test_add_func ("/facts/quickest-way", test_quickest_way);
  g_test_add_func ("/facts/quizzes-name-their-sticks", test_quizzes_name_their_sticks);
  g_test_add_func ("/facts/family-odds", test_family_odds);
  g_test_add_func ("/facts/smallest-throw-home", test_smallest_throw_home);
  g_test_add_func ("/facts/capturing-yut", test_capturing_yut);
  g_test_add_func ("/facts/points-to-find", test_points_to_find);
  g_test_add_func ("/facts/rule-book-covers-every-option", test_rule_book_covers_every_option);
  g_test_add_func ("/facts/party-book-covers-every-option", test_party_book_covers_every_option);
  return g_test_run ();
}
