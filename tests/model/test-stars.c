/* What counts in a lesson, and what it earns. */

#include "yut-lesson.h"
#include "yut-settings.h"
#include "yut-test-support.h"

#define QUESTION(name)                                                                             \
  {                                                                                                \
    .id = (name), .kind = YUT_STEP_POINTS, .task = "Press", .success = "Yes",                      \
    .position = "y,7/y,3 1 gae 0", .point = 9                                                      \
  }

static const YutStep steps[] = { QUESTION ("a"), QUESTION ("b"), QUESTION ("c"), { .id = "end" } };
static const YutLessonInfo sample = { .id = "sample", YUT_STEPS (steps) };

static YutCourse *course;
static YutRules classic;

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
          yut_points_attempt_press (YUT_POINTS_ATTEMPT (yut_lesson_get_attempt (lesson)), 8);
          yut_lesson_go_to (lesson, i);
        }
      yut_points_attempt_press (YUT_POINTS_ATTEMPT (yut_lesson_get_attempt (lesson)), 9);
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
  g_assert_cmpstr (heading, ==, "3 left to do");
  yut_lesson_go_back (lesson);
  g_assert_null (yut_lesson_get_recap (lesson));
  yut_points_attempt_press (YUT_POINTS_ATTEMPT (yut_lesson_get_attempt (lesson)), 9);
  g_assert_true (yut_course_is_done (course, yut_lesson_get_plan (lesson), 0));
  g_assert_cmpuint (yut_course_get_score (course, yut_lesson_get_plan (lesson)).n_first_tries, ==,
                    0);
}

static void
test_own_piece_is_no_miss (void)
{
  g_autoptr (YutAttempt) attempt = yut_attempt_new (&steps[0], &classic, 1);

  yut_points_attempt_press (YUT_POINTS_ATTEMPT (attempt), 7);
  g_assert_cmpuint (yut_attempt_get_state (attempt)->misses, ==, 0);
  g_assert_cmpstr (yut_attempt_get_heading (attempt), ==, NULL);
  yut_points_attempt_press (YUT_POINTS_ATTEMPT (attempt), 3);
  g_assert_cmpuint (yut_attempt_get_state (attempt)->misses, ==, 1);
}

static void
test_last_words_need_no_next (void)
{
  g_autoptr (YutLesson) lesson = NULL;

  yut_course_reset (course);
  lesson = yut_lesson_new (&sample, course, 1);
  yut_lesson_go_to (lesson, sample.n_steps - 1);
  g_assert_true (yut_course_is_done (course, yut_lesson_get_plan (lesson), sample.n_steps - 1));
}

static void
test_losing_finishes_the_lesson (void)
{
  static const YutStep game[] = {
    { .id = "game", .kind = YUT_STEP_GAME, .task = "Win", .position = "y,y/20,h 2 mo 0" },
  };
  static const YutLessonInfo info = { .id = "lost", YUT_STEPS (game) };
  g_autoptr (YutLesson) lesson = yut_lesson_new (&info, course, 1);
  const YutAttemptState *state = yut_attempt_get_state (yut_lesson_get_attempt (lesson));

  yut_game_run (yut_play_attempt_get_game (YUT_PLAY_ATTEMPT (yut_lesson_get_attempt (lesson))), 0);
  YUT_TEST_WAIT_FOR (state->status != YUT_STATUS_OPEN);
  g_assert_cmpint (state->status, ==, YUT_STATUS_LOST);
  g_assert_cmpuint (yut_course_get_score (course, yut_lesson_get_plan (lesson)).stars, ==,
                    YUT_MAX_STARS);
}

static void
test_show_me_leaves_a_game_to_the_learner (void)
{
  static const YutStep game = {
    .id = "game", .kind = YUT_STEP_GAME, .task = "Win", .position = "20,h/y,y 1 do 0"
  };
  g_autoptr (YutAttempt) attempt = yut_attempt_new (&game, &classic, 1);
  const YutAttemptState *state = yut_attempt_get_state (attempt);

  g_assert_true (yut_attempt_show_part (attempt));
  YUT_TEST_WAIT_FOR (state->aside == YUT_ASIDE_MOVE_SHOWN);
  g_assert_false (yut_attempt_show_part (attempt));
  g_assert_cmpstr (yut_attempt_get_heading (attempt), ==, "Now you");
  g_assert_cmpint (state->status, ==, YUT_STATUS_OPEN);
  yut_game_move_lit (yut_play_attempt_get_game (YUT_PLAY_ATTEMPT (attempt)));
  g_assert_cmpint (state->status, ==, YUT_STATUS_SOLVED);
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
test_the_path_is_one_occasion (void)
{
  g_autoptr (YutLesson) lesson = NULL;

  yut_course_reset (course);
  lesson = yut_lesson_new (&yut_lesson_first_game, course, 1);
  g_assert_false (ends_in_an_occasion (lesson));

  for (guint i = 0; yut_lessons[i] != NULL; i++)
    {
      YutLessonPlan plan = yut_course_plan (course, yut_lessons[i]);

      for (guint step = 0; step < plan.n_steps && plan.is_on_path; step++)
        yut_course_mark_done (course, &plan, step, FALSE);
    }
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
  classic = yut_rules_for_preset (YUT_PRESET_CLASSIC);

  g_test_add_func ("/stars/the-best-is-kept", test_the_best_is_kept);
  g_test_add_func ("/stars/skipping-earns-nothing", test_skipping_earns_nothing);
  g_test_add_func ("/stars/own-piece-is-no-miss", test_own_piece_is_no_miss);
  g_test_add_func ("/stars/last-words-need-no-next", test_last_words_need_no_next);
  g_test_add_func ("/stars/losing-finishes-the-lesson", test_losing_finishes_the_lesson);
  g_test_add_func ("/stars/show-me-leaves-a-game-to-the-learner",
                   test_show_me_leaves_a_game_to_the_learner);
  g_test_add_func ("/stars/the-path-is-one-occasion", test_the_path_is_one_occasion);
  status = g_test_run ();

  g_object_unref (course);

  return status;
}
