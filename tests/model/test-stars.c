/* What counts in a lesson, and what it earns. */

#include "yut-attempt-text.h"
#include "yut-lesson.h"
#include "yut-settings.h"
#include "yut-show-me.h"
#include "yut-test-support.h"

#define QUESTION(name)                                                                             \
  {                                                                                                \
    .id = (name), .kind = YUT_STEP_POINTS, .task = "Press", .success = "Yes",                      \
    .position = "y,7/y,3 1 gae 0", .point = 9                                                      \
  }

static const YutStep steps[] = { QUESTION ("a"), QUESTION ("b"), QUESTION ("c"), { .id = "end" } };
static const YutLessonInfo sample = { .id = "sample", YUT_STEPS (steps) };

static YutCourse *course;

/* Gets so many questions wrong before getting them right, and returns the lesson's stars. */
static guint
take_sample (guint n_wrong)
{
  g_autoptr (YutLesson) lesson = yut_lesson_new (&sample, course, 1);
  guint stars;

  for (guint i = 0; steps[i].task != NULL; i++)
    {
      if (i < n_wrong)
        {
          yut_attempt_press_point (yut_lesson_get_attempt (lesson), 8);
          yut_lesson_go_to (lesson, i);
        }
      yut_attempt_press_point (yut_lesson_get_attempt (lesson), 9);
      yut_lesson_advance (lesson);
    }

  g_assert_null (yut_lesson_get_recap (lesson));
  g_assert_false (yut_lesson_advance (lesson));
  g_object_get (yut_lesson_get_recap (lesson), "stars", &stars, NULL);

  return stars;
}

static void
test_the_best_is_kept (void)
{
  yut_course_reset (course);
  g_assert_cmpuint (take_sample (2), ==, 1);
  g_assert_cmpuint (take_sample (1), ==, 2);
  g_assert_cmpuint (take_sample (0), ==, 3);
  g_assert_cmpuint (take_sample (3), ==, 3);

  yut_course_reset (course);
  g_assert_cmpuint (take_sample (3), ==, 1);
}

static void
test_skipping_earns_nothing (void)
{
  g_autoptr (YutLesson) lesson = NULL;
  g_autofree char *heading = NULL;

  yut_course_reset (course);
  lesson = yut_lesson_new (&sample, course, 1);
  do
    yut_lesson_show_me (lesson, 0);
  while (yut_lesson_get_index (lesson) < 2 && yut_lesson_advance (lesson));
  while (yut_lesson_advance (lesson))
    ;

  g_object_get (yut_lesson_get_recap (lesson), "heading", &heading, NULL);
  g_assert_cmpstr (heading, ==, "3 steps to go");
  yut_lesson_go_back (lesson);
  g_assert_null (yut_lesson_get_recap (lesson));
  yut_attempt_press_point (yut_lesson_get_attempt (lesson), 9);
  g_assert_true (yut_course_is_done (course, &sample, 0));
  g_assert_cmpuint (yut_course_get_score (course, &sample).n_first_tries, ==, 0);
}

static void
test_own_piece_is_no_miss (void)
{
  g_autoptr (YutAttempt) attempt = yut_attempt_new (&steps[0], 1);

  yut_attempt_press_point (attempt, 7);
  g_assert_cmpuint (yut_attempt_get_state (attempt)->misses, ==, 0);
  g_assert_cmpstr (yut_attempt_get_heading (attempt), ==, "Your turn");
  yut_attempt_press_point (attempt, 3);
  g_assert_cmpuint (yut_attempt_get_state (attempt)->misses, ==, 1);
}

static void
test_last_words_need_no_next (void)
{
  g_autoptr (YutLesson) lesson = NULL;

  yut_course_reset (course);
  lesson = yut_lesson_new (&sample, course, 1);
  yut_lesson_go_to (lesson, sample.n_steps - 1);
  g_assert_true (yut_course_is_done (course, &sample, sample.n_steps - 1));
}

static void
test_losing_is_no_success (void)
{
  static const YutStep game[] = {
    { .id = "game", .kind = YUT_STEP_GAME, .task = "Win", .position = "y,y/20,h 2 mo 0" },
  };
  static const YutLessonInfo info = { .id = "lost", YUT_STEPS (game) };
  g_autoptr (YutLesson) lesson = yut_lesson_new (&info, course, 1);
  const YutAttemptState *state = yut_attempt_get_state (yut_lesson_get_attempt (lesson));

  yut_game_run (state->game, 0);
  YUT_TEST_WAIT_FOR (state->verdict != YUT_VERDICT_OPEN);
  g_assert_cmpint (state->verdict, ==, YUT_VERDICT_LOST);
  g_assert_false (yut_course_is_done (course, &info, 0));
}

static void
test_show_me_leaves_a_game_to_the_learner (void)
{
  static const YutStep game = {
    .id = "game", .kind = YUT_STEP_GAME, .task = "Win", .position = "20,h/y,y 1 do 0"
  };
  g_autoptr (YutAttempt) attempt = yut_attempt_new (&game, 1);
  const YutAttemptState *state = yut_attempt_get_state (attempt);

  g_assert_false (yut_show_next_part (attempt));
  g_assert_cmpstr (yut_attempt_get_heading (attempt), ==, "Now you");
  g_assert_cmpint (state->verdict, ==, YUT_VERDICT_OPEN);
  yut_game_move_shown (state->game);
  g_assert_cmpint (state->verdict, ==, YUT_VERDICT_SOLVED);
}

static gboolean
ends_in_an_occasion (YutLesson *lesson)
{
  gboolean is_occasion;

  while (yut_lesson_advance (lesson))
    ;
  g_object_get (yut_lesson_get_recap (lesson), "occasion", &is_occasion, NULL);

  return is_occasion;
}

static void
test_a_part_is_one_occasion (void)
{
  g_autoptr (YutLesson) lesson = NULL;

  yut_course_reset (course);
  lesson = yut_lesson_new (&yut_lesson_first_game, course, 1);
  g_assert_false (ends_in_an_occasion (lesson));

  for (guint i = 0; yut_lessons[i] != NULL; i++)
    for (guint step = 0; step < yut_lessons[i]->n_steps; step++)
      if (yut_lessons[i]->part != YUT_PART_EXTRAS)
        yut_course_mark_done (course, yut_lessons[i], step);

  g_assert_true (ends_in_an_occasion (lesson));
  g_assert_false (ends_in_an_occasion (lesson));
  g_assert_null (yut_course_find_lesson (course));
}

int
main (int argc, char **argv)
{
  g_autoptr (GSettings) settings = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  settings = yut_settings_new (NULL);
  course = yut_course_new (settings);

  g_test_add_func ("/stars/the-best-is-kept", test_the_best_is_kept);
  g_test_add_func ("/stars/skipping-earns-nothing", test_skipping_earns_nothing);
  g_test_add_func ("/stars/own-piece-is-no-miss", test_own_piece_is_no_miss);
  g_test_add_func ("/stars/last-words-need-no-next", test_last_words_need_no_next);
  g_test_add_func ("/stars/losing-is-no-success", test_losing_is_no_success);
  g_test_add_func ("/stars/show-me-leaves-a-game-to-the-learner",
                   test_show_me_leaves_a_game_to_the_learner);
  g_test_add_func ("/stars/a-part-is-one-occasion", test_a_part_is_one_occasion);
  status = g_test_run ();

  g_object_unref (course);

  return status;
}
