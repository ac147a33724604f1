#include "yut-quiz.h"
#include "yut-settings.h"
#include "yut-test-support.h"

static gint64 now = 1800000000 * G_TIME_SPAN_SECOND;

static gint64
get_now (void)
{
  return now;
}

static YutPractice *
new_practice (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  YutPractice *practice = yut_practice_new (settings, get_now);

  yut_practice_reset (practice);

  return practice;
}

static guint
count_due (YutPractice *practice)
{
  g_autoptr (GArray) due = yut_practice_list_due (practice);

  return due->len;
}

static void
test_a_miss_returns_after_a_day_three_days_and_a_week (void)
{
  static const int days[] = { 1, 3, 7 };
  g_autoptr (YutPractice) practice = new_practice ();
  YutDrill drill = { .skill = YUT_SKILL_LANDING,
                     .rules = yut_rules_for_preset (YUT_PRESET_FAMILY),
                     .seed = 5 };

  yut_practice_record (practice, &drill, TRUE);
  g_assert_cmpint (yut_practice_get_level (practice, YUT_SKILL_LANDING), ==, 1);
  g_assert_cmpint (yut_practice_get_level (practice, YUT_SKILL_TURN), ==, -1);
  g_assert_cmpuint (count_due (practice), ==, 0);

  yut_practice_record (practice, &drill, FALSE);
  g_assert_cmpint (yut_practice_get_level (practice, YUT_SKILL_LANDING), ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_assert_cmpuint (count_due (practice), ==, 1);
      g_assert_cmpuint (yut_round_plan (practice, &drill.rules, YUT_ALL_SKILLS, 1).drills[0].seed,
                        ==, drill.seed);
      yut_practice_record (practice, &drill, TRUE);
      now += days[i] * G_TIME_SPAN_DAY - G_TIME_SPAN_MINUTE;
      g_assert_cmpuint (count_due (practice), ==, 0);
      now += G_TIME_SPAN_MINUTE;
    }

  yut_practice_record (practice, &drill, TRUE);
  now += 1000 * G_TIME_SPAN_DAY;
  g_assert_cmpuint (count_due (practice), ==, 0);
}

static void
test_what_cannot_be_read_is_kept (void)
{
  g_autoptr (YutPractice) practice = new_practice ();
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_autoptr (GVariant) queue = NULL;
  g_autoptr (GVariant) levels = NULL;

  g_settings_set_value (settings, "practice-levels",
                        g_variant_new_parsed ("{'later': <3>, 'turn': <'x'>}"));
  g_settings_set_value (
      settings, "practice-queue",
      g_variant_new_parsed (
          "@a(ssuux) [('later', 'classic', 1, 0, 0), ('turn', 'chess', 1, 0, 0), ('order', 'classic', 1, 0, 0),"
          "('mistake', 'classic y/y 1 - 1', 0, 0, 0), ('mistake', 'classic y,3/y,9 1 gae 0', 0, 0, 0), ('landing', 'family,nak=5', 7, 2, 0)]"));
  g_assert_cmpuint (count_due (practice), ==, 2);

  yut_practice_record (
      practice,
      &(YutDrill){ .skill = YUT_SKILL_TURN, .rules = yut_rules_for_preset (YUT_PRESET_CLASSIC) },
      FALSE);
  queue = g_settings_get_value (settings, "practice-queue");
  levels = g_settings_get_value (settings, "practice-levels");
  g_assert_cmpuint (g_variant_n_children (queue), ==, 7);
  g_assert_cmpuint (g_variant_n_children (levels), ==, 2);
}

static guint
find_answer (const YutQuestion *question, gboolean is_right)
{
  guint answer = question->asks == YUT_ASKS_POINT ? 1 : 0;

  while (yut_question_is_right (question, answer) != is_right)
    answer++;

  return answer;
}

/* Answers as a player does, by a move where one is asked for. */
static void
answer_and_go_on (YutQuiz *quiz, gboolean is_right)
{
  g_autoptr (YutExercise) exercise = NULL;
  g_autofree char *explanation = NULL;
  guint answer;

  YUT_TEST_WAIT_FOR (yut_quiz_get_exercise (quiz) != NULL
                     && !yut_exercise_is_answered (yut_quiz_get_exercise (quiz)));
  exercise = g_object_ref (yut_quiz_get_exercise (quiz));
  answer = find_answer (yut_exercise_get_question (exercise), is_right);
  if (yut_exercise_get_guide (exercise) != NULL)
    {
      YutGame *game = yut_guide_get_game (yut_exercise_get_guide (exercise));

      yut_game_move (game,
                     yut_move_selection_get_moves (yut_game_get_selection (game))->moves[answer]);
    }
  else
    yut_exercise_answer (exercise, answer);

  YUT_TEST_WAIT_FOR (yut_exercise_is_answered (exercise));
  g_object_get (exercise, "explanation", &explanation, NULL);
  g_assert_cmpstr (explanation, !=, "");
  g_assert_cmpint (yut_exercise_is_right (exercise), ==, is_right);
  yut_quiz_next (quiz);
}

static void
test_a_round_is_ten_and_repeats_a_miss (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);

  for (guint focus = 0; focus <= YUT_OWN_MISTAKES; focus++)
    {
      g_autoptr (YutPractice) practice = new_practice ();
      g_autoptr (YutQuiz) quiz = yut_quiz_new_round (practice, &rules, focus, focus);
      g_autofree char *heading = NULL;

      for (guint i = 0; i < YUT_ROUND_LENGTH; i++)
        {
          g_assert_false (yut_quiz_is_finished (quiz));
          answer_and_go_on (quiz, i != 0 && i != YUT_ROUND_LENGTH - 1);
        }

      g_object_get (quiz, "heading", &heading, NULL);
      g_assert_true (yut_quiz_is_finished (quiz));
      g_assert_cmpstr (heading, ==, "8 of 10 right");

      /* The first was put right within the round, and the last could not be. */
      g_assert_cmpuint (count_due (practice), ==, 1);
      now += G_TIME_SPAN_DAY;
      g_assert_cmpuint (count_due (practice), ==, 2);
    }
}

static void
test_a_check_names_what_to_revisit (void)
{
  YutTopic topics[YUT_N_TOPICS];

  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    for (int knows = FALSE; knows <= TRUE; knows++)
      {
        YutRules rules = yut_rules_for_preset (preset);
        g_autoptr (YutQuiz) quiz = yut_quiz_new_check (&rules, preset);
        gboolean has_passed;
        guint n_missed;

        for (guint i = 0; !yut_quiz_is_finished (quiz); i++)
          answer_and_go_on (quiz, knows && i != 2);

        g_object_get (quiz, "passed", &has_passed, NULL);
        n_missed = yut_quiz_list_missed (quiz, topics);
        g_assert_cmpint (has_passed, ==, knows);
        g_assert_cmpint (n_missed == 0, ==, knows);
      }
}

static void
test_a_reviews_mistakes_join_once (void)
{
  g_autoptr (YutPractice) practice = new_practice ();
  g_autoptr (YutRecord) record =
      yut_test_record_new ("classic 19+19,29,h/9,23+23@27,h 1 gae 0", YUT_PLAYER_PERSON);
  g_autoptr (YutReview) review = NULL;
  YutDrill drill;
  YutMoveList list;

  yut_position_list_moves (yut_record_get_position (record), yut_record_get_rules (record), &list);
  yut_record_add_move (record, list.moves[0], NULL);
  review = yut_review_new (record);
  yut_review_analyse (review);
  YUT_TEST_WAIT_FOR (yut_review_is_analysed (review));

  yut_practice_add_mistakes (practice, review);
  drill = yut_round_plan (practice, yut_record_get_rules (record), YUT_OWN_MISTAKES, 1).drills[0];
  g_assert_true (drill.is_mistake
                 && yut_position_equal (&drill.position, yut_record_get_position_at (record, 0)));

  yut_practice_record (practice, &drill, TRUE);
  yut_practice_add_mistakes (practice, review);
  g_assert_cmpuint (count_due (practice), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice/a-miss-returns-after-a-day-three-days-and-a-week",
                   test_a_miss_returns_after_a_day_three_days_and_a_week);
  g_test_add_func ("/practice/what-cannot-be-read-is-kept", test_what_cannot_be_read_is_kept);
  g_test_add_func ("/practice/a-round-is-ten-and-repeats-a-miss",
                   test_a_round_is_ten_and_repeats_a_miss);
  g_test_add_func ("/practice/a-check-names-what-to-revisit", test_a_check_names_what_to_revisit);
  g_test_add_func ("/practice/a-reviews-mistakes-join-once", test_a_reviews_mistakes_join_once);

  return g_test_run ();
}
