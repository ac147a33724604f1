/* Every step of every lesson, played through the model. */

#include "yut-game-input.h"
#include "yut-lesson.h"
#include "yut-notation.h"
#include "yut-settings.h"
#include "yut-test-support.h"

#define N_RULE_SETS 60

static GSettings *settings;
static YutCourse *course;

static YutGame *
get_game (YutLesson *lesson)
{
  return yut_play_attempt_get_game (YUT_PLAY_ATTEMPT (yut_lesson_get_attempt (lesson)));
}

static void
assert_explained (YutLesson *lesson, const char *answer)
{
  g_autofree char *explanation = yut_attempt_dup_explanation (yut_lesson_get_attempt (lesson));

  if (explanation == NULL)
    g_test_fail_printf ("%s/%s does not explain %s", yut_lesson_get_info (lesson)->id,
                        yut_attempt_get_step (yut_lesson_get_attempt (lesson))->id, answer);
  g_assert_cmpint (yut_attempt_get_state (yut_lesson_get_attempt (lesson))->status, !=,
                   YUT_STATUS_SOLVED);
}

/* Tries every wrong move, then makes the right one. Returns how many were wrong. */
static guint
try_moves (YutLesson *lesson)
{
  const YutAttemptState *attempt = yut_attempt_get_state (yut_lesson_get_attempt (lesson));
  const YutRecord *record = yut_game_get_record (get_game (lesson));
  YutPosition before = *yut_record_get_position (record);
  const YutStep *step = yut_attempt_get_step (yut_lesson_get_attempt (lesson));
  YutMoveSelection *selection = yut_game_get_selection (get_game (lesson));
  YutMoveList list = *yut_move_selection_get_moves (selection);
  YutMove right =
      yut_play_attempt_find_move (YUT_PLAY_ATTEMPT (yut_lesson_get_attempt (lesson)), &before);

  /* Where the learner is tested, no move is lit before they pick one. */
  g_assert_true (step->is_guided || list.length == 1 || yut_move_selection_get_lit (selection) < 0);
  if (step->goals[0] == NULL)
    list = (YutMoveList){ .length = 1, .moves = { right } };

  for (guint i = 0; i < list.length; i++)
    if (!yut_move_equal (list.moves[i], right))
      {
        g_autofree char *after = NULL;

        yut_game_move (get_game (lesson), list.moves[i]);
        after = yut_position_to_string (yut_record_get_position (record));
        g_assert_cmpint (attempt->status, ==, YUT_STATUS_WRONG_MOVE);
        assert_explained (lesson, after);
        g_assert_cmpstr (yut_attempt_get_task (yut_lesson_get_attempt (lesson)), ==,
                         "Press the board to take the move back.");
        yut_game_press (get_game (lesson), YUT_YARD);
        g_assert_true (yut_position_equal (yut_record_get_position (record), &before));
      }

  yut_game_move (get_game (lesson), right);
  return list.length - 1;
}

static void
try_wrong_answers (YutLesson *lesson)
{
  const YutStep *step = yut_attempt_get_step (yut_lesson_get_attempt (lesson));
  const YutAttemptState *attempt = yut_attempt_get_state (yut_lesson_get_attempt (lesson));
  guint wrong = 0;

  for (guint i = 0; step->kind == YUT_STEP_QUIZ && step->choices[i].label != NULL; i++)
    if (i != step->answer)
      {
        g_autofree char *hint = yut_attempt_dup_hint (yut_lesson_get_attempt (lesson));

        g_assert_cmpint (hint != NULL, ==, wrong >= 1 && step->hint != NULL);
        yut_choice_attempt_choose (YUT_CHOICE_ATTEMPT (yut_lesson_get_attempt (lesson)), i);
        assert_explained (lesson, step->choices[i].label);
        wrong++;
      }

  for (YutPoint point = 1; point <= YUT_N_POINTS && step->point != YUT_YARD; point++)
    if (point != step->point)
      {
        yut_points_attempt_press (YUT_POINTS_ATTEMPT (yut_lesson_get_attempt (lesson)), point);
        if (attempt->aside == YUT_ASIDE_OWN_PIECE)
          continue;
        assert_explained (lesson, "a point");
        wrong++;
      }

  while (step->kind == YUT_STEP_PLAY && attempt->status != YUT_STATUS_SOLVED)
    if (yut_game_get_awaits (get_game (lesson)) == YUT_AWAITS_MOVE)
      wrong += try_moves (lesson);
    else
      yut_game_throw (get_game (lesson));

  g_assert_cmpuint (attempt->misses, ==, wrong);
}

static void
play_to_the_end (YutLesson *lesson)
{
  const YutAttemptState *attempt = yut_attempt_get_state (yut_lesson_get_attempt (lesson));

  while (attempt->status == YUT_STATUS_OPEN)
    {
      yut_game_go_on (get_game (lesson));
      yut_game_run (get_game (lesson), 0);
      YUT_TEST_WAIT_FOR (yut_game_get_awaits (get_game (lesson)) != YUT_AWAITS_COMPUTER);
    }
}

static void
watch_and_answer (YutLesson *lesson)
{
  YutAttempt *attempt = yut_lesson_get_attempt (lesson);
  const YutAttemptState *state = yut_attempt_get_state (attempt);

  yut_lesson_show_me (lesson, 0);
  YUT_TEST_WAIT_FOR (state->status == YUT_STATUS_SHOWN);
  g_assert_cmpstr (yut_attempt_get_heading (attempt), ==, "Now you");
  g_assert_false (yut_attempt_get_state (attempt)->status == YUT_STATUS_SOLVED);

  yut_attempt_take_back (attempt);
  while (state->status == YUT_STATUS_OPEN)
    yut_attempt_answer_part (attempt);
  g_assert_cmpstr (yut_attempt_get_heading (attempt), ==,
                   yut_step_is_question (yut_attempt_get_step (attempt)) ? "Well done!" : NULL);
}

static guint
count_sentences (const char *text)
{
  g_auto (GStrv) sentences = g_regex_split_simple ("[.?!] ", text, 0, 0);

  return g_strv_length (sentences);
}

static void
learn (YutRules rules)
{
  g_autoptr (YutRuleSet) set = yut_rule_set_new ("Ours", &(YutTerms){ .rules = rules });

  yut_course_reset (course);
  yut_course_choose_rules (course, set);
}

static void
take_lesson (const YutLessonInfo *info)
{
  g_autoptr (YutLesson) lesson = yut_lesson_new (info, course, 1);
  const YutLessonPlan *plan = yut_lesson_get_plan (lesson);

  for (guint i = 0; i < plan->n_steps; i++)
    {
      const YutStep *step = plan->steps[i];

      g_test_message ("%s/%s", info->id, step->id);
      yut_lesson_go_to (lesson, i);
      g_assert_cmpint (step->task != NULL, ==, step->success != NULL);
      g_assert_cmpuint (count_sentences (step->text), <=, 2);
      for (guint d = 0; d < yut_step_count_diagrams (step); d++)
        g_assert_cmpuint (yut_attempt_work_out (yut_lesson_get_attempt (lesson), step->diagrams[d])
                              .event.before.n_sides,
                          >=, 2);

      if (step->kind == YUT_STEP_GAME || step->kind == YUT_STEP_RACE)
        play_to_the_end (lesson);
      else if (step->task != NULL)
        {
          watch_and_answer (lesson);
          yut_lesson_go_to (lesson, i);
          try_wrong_answers (lesson);
        }
      if (step->kind == YUT_STEP_RACE)
        g_assert_cmpint (yut_attempt_get_state (yut_lesson_get_attempt (lesson))->status, ==,
                         YUT_STATUS_SOLVED);

      g_assert_cmpint (yut_lesson_advance (lesson), ==, i + 1 < plan->n_steps);
    }

  g_assert_cmpuint (yut_course_get_score (course, plan).n_done, ==, plan->n_steps);
  g_assert_cmpuint (yut_course_get_score (course, plan).n_first_tries, ==, 0);
}

static void
test_lesson (gconstpointer info)
{
  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    {
      learn (yut_rules_for_preset (preset));
      take_lesson (info);
    }
}

/* What the release of format 2 stored for its Part 1 and its lesson on Family. */
static const char *const first_course[] = {
  "race/new-year",
  "race/goal",
  "race/win",
  "sticks/do",
  "sticks/gae",
  "sticks/geol",
  "sticks/yut",
  "sticks/mo",
  "sticks/quiz-geol",
  "sticks/quiz-mo",
  "sticks/quiz-do",
  "sticks/quiz-yut",
  "sticks/quiz-gae",
  "board/start-corner",
  "board/bring-on",
  "board/direction",
  "board/choose",
  "again/move-first",
  "again/order",
  "home/not-yet",
  "home/smallest",
  "shortcuts/first-corner",
  "shortcuts/reach-first-corner",
  "shortcuts/stop-or-pass",
  "shortcuts/second-corner",
  "shortcuts/centre",
  "shortcuts/reach-centre",
  "shortcuts/four-routes",
  "stacking/make",
  "stacking/gain",
  "stacking/risk",
  "capturing/land-or-pass",
  "capturing/capture",
  "first-game/game",
  "first-game/ready",
  "family/saving",
  "family/order",
  "family/marked-stick",
  "family/back-do",
  "family/trick",
  "family/nak",
  "family/odds",
  "family/ready",
  NULL,
};

static void
test_every_lesson_id_remains (void)
{
  g_auto (GStrv) ids = g_strsplit (
      "race sticks board again home shortcuts stacking capturing first-game family party party-rules exact nyout danger when-to-stack when-not-to-capture waiting race-home odds names more-moves more-captures back-do",
      " ", -1);

  for (guint i = 0; ids[i] != NULL; i++)
    g_assert_nonnull (yut_lessons_find (ids[i], NULL));
}

static void
test_the_path_works_under_any_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < N_RULE_SETS; i++)
    {
      g_auto (YutSetup) setup = yut_test_random_party (rand);
      g_autofree char *rules = yut_rules_to_string (&setup.rules);
      const YutLessonInfo *info;

      g_test_message ("%s", rules);
      learn (setup.rules);
      while ((info = yut_course_find_lesson (course)) != NULL)
        take_lesson (info);
    }
}

static void
test_earlier_progress_finishes_the_matching_lessons (void)
{
  const YutPreset presets[] = { YUT_PRESET_CLASSIC, YUT_PRESET_FAMILY };

  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      g_auto (GStrv) stored = NULL;

      learn (yut_rules_for_preset (presets[i]));
      g_settings_reset (settings, "has-later-steps");
      g_settings_set_strv (settings, "finished-steps", first_course);
      YUT_TEST_WAIT_FOR (yut_course_find_lesson (course) == &yut_lesson_party);

      take_lesson (&yut_lesson_party);
      g_assert_null (yut_course_find_lesson (course));
      stored = g_settings_get_strv (settings, "finished-steps");
      for (guint key = 0; first_course[key] != NULL; key++)
        g_assert_true (g_strv_contains ((const char *const *) stored, first_course[key]));
    }
}

static void
test_a_newcomer_takes_the_later_steps (void)
{
  YutLessonPlan plan;

  learn (yut_rules_for_preset (YUT_PRESET_FAMILY));
  g_settings_reset (settings, "has-later-steps");
  plan = yut_course_plan (course, &yut_lesson_capturing);
  yut_course_mark_done (course, &plan, 0, FALSE);
  yut_course_mark_done (course, &plan, 1, TRUE);
  g_assert_cmpstr (plan.steps[yut_course_find_step (course, &plan)]->id, ==, "big-throw");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  settings = yut_settings_new (NULL);
  course = yut_course_new (settings);

  for (guint i = 0; yut_lessons[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/course/", yut_lessons[i]->id, NULL);

      g_test_add_data_func (path, yut_lessons[i], test_lesson);
    }
  g_test_add_func ("/course/every-lesson-id-remains", test_every_lesson_id_remains);
  g_test_add_func ("/course/the-path-works-under-any-rules", test_the_path_works_under_any_rules);
  g_test_add_func ("/course/earlier-progress-finishes-the-matching-lessons",
                   test_earlier_progress_finishes_the_matching_lessons);
  g_test_add_func ("/course/a-newcomer-takes-the-later-steps",
                   test_a_newcomer_takes_the_later_steps);
  status = g_test_run ();

  g_object_unref (course);
  g_object_unref (settings);
  return status;
}
