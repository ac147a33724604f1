/* Every step of every lesson, played through the model. */

#include "yut-attempt-text.h"
#include "yut-game-input.h"
#include "yut-lesson.h"
#include "yut-notation.h"
#include "yut-settings.h"
#include "yut-show-me.h"
#include "yut-test-support.h"

static GSettings *settings;
static YutCourse *course;

static void
assert_explained (YutLesson *lesson, const char *answer)
{
  g_autofree char *explanation = yut_attempt_dup_explanation (yut_lesson_get_attempt (lesson));

  if (explanation == NULL)
    g_test_fail_printf ("%s/%s does not explain %s", yut_lesson_get_info (lesson)->id,
                        yut_attempt_get_step (yut_lesson_get_attempt (lesson))->id, answer);
  g_assert_cmpint (yut_attempt_get_state (yut_lesson_get_attempt (lesson))->verdict, !=,
                   YUT_VERDICT_SOLVED);
}

/* Tries every wrong move, then makes the right one. Returns how many were wrong. */
static guint
try_moves (YutLesson *lesson)
{
  const YutAttemptState *attempt = yut_attempt_get_state (yut_lesson_get_attempt (lesson));
  const YutRecord *record = yut_game_get_record (attempt->game);
  YutPosition before = *yut_record_get_position (record);
  YutPosition goal = yut_lesson_read_position (
      yut_attempt_get_step (yut_lesson_get_attempt (lesson))->goals[attempt->n_goals],
      &attempt->rules);
  YutMoveList list = *yut_move_selection_get_moves (yut_game_get_selection (attempt->game));
  YutMove right;

  g_assert_true (yut_position_find_move (&before, &attempt->rules, &goal, &right));
  /* Where there is a choice, no move is shown before the learner picks one. */
  g_assert_cmpint (yut_move_selection_is_blank (yut_game_get_selection (attempt->game)), ==,
                   list.length > 1);
  for (guint i = 0; i < list.length; i++)
    if (!yut_move_equal (list.moves[i], right))
      {
        g_autofree char *after = NULL;

        yut_game_move (attempt->game, list.moves[i]);
        after = yut_position_to_string (yut_record_get_position (record));
        g_assert_cmpint (attempt->verdict, ==, YUT_VERDICT_WRONG_MOVE);
        assert_explained (lesson, after);
        g_assert_cmpstr (yut_attempt_get_task (yut_lesson_get_attempt (lesson)), ==,
                         "Press the board to take the move back.");
        yut_game_press (attempt->game, YUT_YARD);
        g_assert_true (yut_position_equal (yut_record_get_position (record), &before));
      }

  yut_game_move (attempt->game, right);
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

        g_assert_cmpint (hint != NULL, ==, wrong >= 2);
        yut_attempt_choose (yut_lesson_get_attempt (lesson), i);
        assert_explained (lesson, step->choices[i].label);
        wrong++;
      }

  for (YutPoint point = 1; point <= YUT_N_POINTS && step->point != YUT_YARD; point++)
    if (point != step->point)
      {
        yut_attempt_press_point (yut_lesson_get_attempt (lesson), point);
        if (attempt->aside == YUT_ASIDE_OWN_PIECE)
          continue;
        assert_explained (lesson, "a point");
        wrong++;
      }

  while (step->kind == YUT_STEP_PLAY && attempt->verdict != YUT_VERDICT_SOLVED)
    if (yut_game_get_awaits (attempt->game) == YUT_AWAITS_MOVE)
      wrong += try_moves (lesson);
    else
      yut_game_throw (attempt->game);

  g_assert_cmpuint (attempt->misses, ==, wrong);
  g_assert_true (wrong == 0 || step->hint != NULL);
}

/* A whole game may be lost, and is then played again. */
static void
win_a_game (YutLesson *lesson)
{
  const YutAttemptState *attempt = yut_attempt_get_state (yut_lesson_get_attempt (lesson));

  while (attempt->verdict != YUT_VERDICT_SOLVED)
    {
      if (attempt->verdict == YUT_VERDICT_LOST)
        yut_lesson_go_to (lesson, yut_lesson_get_index (lesson));
      attempt = yut_attempt_get_state (yut_lesson_get_attempt (lesson));

      yut_answer_next_part (yut_lesson_get_attempt (lesson));
      if (attempt->aside == YUT_ASIDE_MOVE_SHOWN)
        yut_game_move_shown (attempt->game);
      yut_game_run (attempt->game, 0);
      YUT_TEST_WAIT_FOR (yut_game_get_awaits (attempt->game) != YUT_AWAITS_COMPUTER);
    }
}

static void
watch_and_answer (YutLesson *lesson)
{
  YutAttempt *attempt = yut_lesson_get_attempt (lesson);
  const YutAttemptState *state = yut_attempt_get_state (attempt);

  yut_lesson_show_me (lesson, 0);
  YUT_TEST_WAIT_FOR (state->verdict == YUT_VERDICT_SHOWN);
  g_assert_cmpstr (yut_attempt_get_heading (attempt), ==, "Now you");
  g_assert_false (
      yut_course_is_done (course, yut_lesson_get_info (lesson), yut_lesson_get_index (lesson)));

  yut_attempt_take_back (attempt);
  while (state->verdict == YUT_VERDICT_OPEN)
    yut_answer_next_part (attempt);
  g_assert_cmpstr (yut_attempt_get_heading (attempt), ==, "Well done");
}

static guint
count_sentences (const char *text)
{
  g_auto (GStrv) sentences = g_regex_split_simple ("[.?!] ", text, 0, 0);

  return g_strv_length (sentences);
}

static void
test_lesson (gconstpointer data)
{
  const YutLessonInfo *info = data;
  g_autoptr (YutLesson) lesson = yut_lesson_new (info, course, 1);

  for (guint i = 0; i < info->n_steps; i++)
    {
      const YutStep *step = &info->steps[i];

      g_test_message ("%s", step->id);
      g_assert_true (yut_attempt_get_step (yut_lesson_get_attempt (lesson)) == step);
      g_assert_cmpint (yut_course_is_done (course, info, i), ==,
                       step->task == NULL && i + 1 == info->n_steps);
      g_assert_cmpint (step->task != NULL, ==, step->success != NULL);

      g_assert_cmpuint (count_sentences (step->text), <=, 2);
      for (guint d = 0; d < yut_step_count_diagrams (step); d++)
        g_assert_nonnull (step->diagrams[d]->description);

      if (step->kind == YUT_STEP_GAME)
        win_a_game (lesson);
      else if (step->task != NULL)
        {
          watch_and_answer (lesson);
          yut_lesson_go_to (lesson, i);
          try_wrong_answers (lesson);
        }
      g_assert_cmpint (yut_lesson_advance (lesson), ==, i + 1 < info->n_steps);
    }

  g_assert_cmpuint (yut_course_count_done (course, info), ==, info->n_steps);
  g_assert_cmpuint (yut_course_get_score (course, info).n_first_tries, ==, 0);
}

static void
test_size (void)
{
  guint lessons = 0;
  guint steps = 0;
  guint tasks = 0;

  for (; yut_lessons[lessons]->part != YUT_PART_TACTICS; lessons++)
    for (guint i = 0; i < yut_lessons[lessons]->n_steps; i++, steps++)
      tasks += yut_lessons[lessons]->steps[i].task != NULL;

  g_test_message ("Parts 1 and 2: %u lessons, %u steps, %u with a task", lessons, steps, tasks);
  g_assert_cmpuint (lessons, >=, 12);
  g_assert_cmpuint (steps, >=, 55);
  g_assert_cmpfloat (tasks, >=, 0.75 * steps);
}

static void
test_progress_is_kept_by_id (void)
{
  const YutStep *old = yut_lesson_sticks.steps;
  const YutStep steps[] = { old[0], { .id = "added" }, old[1] };
  const YutLessonInfo grown = { .id = "sticks", YUT_STEPS (steps) };

  yut_course_reset (course);
  g_assert_false (yut_course_is_started (course));
  yut_course_mark_done (course, &yut_lesson_sticks, 0);
  yut_course_mark_done (course, &yut_lesson_sticks, 1);

  g_assert_cmpuint (yut_course_find_step (course, &grown), ==, 1);
  g_assert_true (yut_course_is_done (course, &grown, 2));
}

static void
test_moved_steps_still_count (void)
{
  static const char *const stored[] = { "race/win", "sticks/odds", "stacking/risk", NULL };

  g_settings_set_strv (settings, "finished-steps", stored);
  YUT_TEST_WAIT_FOR (yut_course_count_done (course, &yut_lesson_odds) == 1);
  g_assert_cmpuint (yut_course_count_done (course, &yut_lesson_home), ==, 1);
  g_assert_cmpuint (yut_course_count_done (course, &yut_lesson_capturing), ==, 1);
  g_assert_cmpuint (yut_course_count_done (course, &yut_lesson_sticks), ==, 0);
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
  g_test_add_func ("/course/size", test_size);
  g_test_add_func ("/course/progress-is-kept-by-id", test_progress_is_kept_by_id);
  g_test_add_func ("/course/moved-steps-still-count", test_moved_steps_still_count);
  status = g_test_run ();

  g_object_unref (course);
  g_object_unref (settings);
  return status;
}
