#include "yut-question-notation.h"
#include "yut-quiz.h"
#include "yut-settings.h"
#include "yut-test-support.h"

static gint64 now = 1800000000 * G_TIME_SPAN_SECOND;

static gint64
get_now (void)
{
  return now;
}

static YutCourse *
new_course (void)
{
  g_autoptr (GSettings) own = yut_settings_new (NULL);
  YutCourse *course = yut_course_new (own);

  yut_course_reset (course);
  return course;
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
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);
  YutQuestion question = yut_question_make (YUT_SKILL_LANDING, &rules, 5);

  yut_practice_record (practice, &question, TRUE);
  g_assert_cmpint (yut_practice_get_level (practice, YUT_SKILL_LANDING), ==, 1);
  g_assert_cmpint (yut_practice_get_level (practice, YUT_SKILL_TURN), ==, -1);
  g_assert_cmpuint (count_due (practice), ==, 0);

  yut_practice_record (practice, &question, FALSE);
  g_assert_cmpint (yut_practice_get_level (practice, YUT_SKILL_LANDING), ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_assert_cmpuint (count_due (practice), ==, 1);
      g_assert_cmpuint (
          yut_quiz_plan_make (practice, &question.rules, YUT_ALL_SKILLS, 1).questions[0].seed, ==,
          question.seed);
      yut_practice_record (practice, &question, TRUE);
      now += days[i] * G_TIME_SPAN_DAY - G_TIME_SPAN_MINUTE;
      g_assert_cmpuint (count_due (practice), ==, 0);
      now += G_TIME_SPAN_MINUTE;
    }

  yut_practice_record (practice, &question, TRUE);
  now += 1000 * G_TIME_SPAN_DAY;
  g_assert_cmpuint (count_due (practice), ==, 0);
}

static void
test_what_cannot_be_read_is_kept (void)
{
  g_autoptr (YutPractice) practice = new_practice ();
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  YutQuestion missed = yut_question_make (YUT_SKILL_TURN, &rules, 0);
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

  yut_practice_record (practice, &missed, FALSE);
  queue = g_settings_get_value (settings, "practice-queue");
  levels = g_settings_get_value (settings, "practice-levels");
  g_assert_cmpuint (g_variant_n_children (queue), ==, 7);
  g_assert_cmpuint (g_variant_n_children (levels), ==, 2);
}

static char *
dup_stored_question (GSettings *settings, guint *n_right, gint64 *due)
{
  g_autoptr (GVariant) queue = g_settings_get_value (settings, "practice-queue");
  char *text;

  g_variant_get_child (queue, 0, "(ssuux)", NULL, &text, NULL, n_right, due);

  return text;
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
  g_autoptr (YutQuizQuestion) asked = NULL;
  g_autofree char *explanation = NULL;
  guint answer;

  YUT_TEST_WAIT_FOR (yut_quiz_get_asked (quiz) != NULL
                     && !yut_quiz_question_is_answered (yut_quiz_get_asked (quiz)));
  asked = g_object_ref (yut_quiz_get_asked (quiz));
  answer = find_answer (yut_quiz_question_get_question (asked), is_right);
  if (yut_quiz_question_get_referee (asked) != NULL)
    {
      YutGame *game = yut_referee_get_game (yut_quiz_question_get_referee (asked));

      YutMoveList list;

      yut_position_list_moves (yut_game_get_position (game), &yut_game_get_setup (game)->rules,
                               &list);
      yut_game_move (game, list.moves[answer]);
    }
  else
    yut_quiz_question_answer (asked, answer);

  YUT_TEST_WAIT_FOR (yut_quiz_question_is_answered (asked));
  g_object_get (asked, "explanation", &explanation, NULL);
  g_assert_cmpstr (explanation, !=, "");
  g_assert_cmpint (yut_quiz_question_is_right (asked), ==, is_right);
  yut_quiz_next (quiz);
}

static void
test_a_round_is_ten_and_repeats_a_miss (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);

  for (guint focus = 0; focus <= YUT_OWN_MISTAKES; focus++)
    {
      g_autoptr (YutPractice) practice = new_practice ();
      g_autoptr (YutCourse) course = new_course ();
      g_autoptr (YutQuiz) quiz = yut_quiz_new_practice (course, practice, &rules, focus, focus);
      g_autofree char *heading = NULL;

      for (guint i = 0; i < YUT_QUIZ_LENGTH; i++)
        {
          g_assert_false (yut_quiz_is_finished (quiz));
          answer_and_go_on (quiz, i != 0 && i != YUT_QUIZ_LENGTH - 1);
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
        g_autoptr (YutPractice) practice = new_practice ();
        g_autoptr (YutCourse) course = new_course ();
        g_autoptr (YutQuiz) quiz = yut_quiz_new_check (course, practice, &rules, preset);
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
  YutQuestion question;
  YutMoveList list;

  yut_position_list_moves (yut_record_get_position (record), yut_record_get_rules (record), &list);
  yut_record_add_move (record, list.moves[0], NULL);
  review = yut_review_new (record);
  yut_review_analyse (review);
  YUT_TEST_WAIT_FOR (yut_review_is_analysed (review));

  yut_practice_add_mistakes (practice, review, 1);
  question = yut_quiz_plan_make (practice, yut_record_get_rules (record), YUT_OWN_MISTAKES, 1)
                 .questions[0];
  g_assert_true (
      question.form == YUT_FORM_BETTER
      && yut_position_equal (&question.position, yut_record_get_position_at (record, 0)));

  yut_practice_record (practice, &question, TRUE);
  yut_practice_add_mistakes (practice, review, 1);
  g_assert_cmpuint (count_due (practice), ==, 0);
}

static void
test_a_seed_becomes_a_question_that_no_longer_needs_it (void)
{
  g_autoptr (YutPractice) practice = new_practice ();
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);
  YutQuestion made = yut_question_make (YUT_SKILL_OUTCOME, &rules, 7);
  g_autofree char *expected = yut_question_to_string (&made);
  g_autofree char *stored = NULL;
  g_autoptr (GArray) due = NULL;
  guint n_right;
  gint64 due_at;

  g_settings_set_value (settings, "practice-queue",
                        g_variant_new_parsed ("@a(ssuux) [('outcome', 'family', 7, 2, 1234)]"));
  g_assert_cmpuint (count_due (practice), ==, 1);
  YUT_TEST_WAIT_FOR ((g_free (stored), stored = dup_stored_question (settings, &n_right, &due_at),
                      !g_str_equal (stored, "family")));
  g_assert_cmpstr (stored, ==, expected);
  g_assert_cmpuint (n_right, ==, 2);
  g_assert_cmpint (due_at, ==, 1234);

  g_settings_set_value (settings, "practice-queue",
                        g_variant_new_parsed ("@a(ssuux) [('outcome', %s, 8, 0, 0)]", stored));
  due = yut_practice_list_due (practice);
  yut_question_complete (&g_array_index (due, YutQuestion, 0));
  g_assert_true (
      yut_position_equal (&g_array_index (due, YutQuestion, 0).position, &made.position));
}

static void
test_a_wrong_clock_hides_no_question (void)
{
  g_autoptr (YutPractice) practice = new_practice ();
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  YutQuestion question = yut_question_make (YUT_SKILL_STICKS, &rules, 1);

  now += 400 * G_TIME_SPAN_DAY;
  yut_practice_record (practice, &question, FALSE);
  yut_practice_record (practice, &question, TRUE);
  g_assert_cmpuint (count_due (practice), ==, 0);
  g_assert_cmpuint (yut_practice_find_next_due (practice), ==, G_TIME_SPAN_DAY / G_USEC_PER_SEC);
  now -= 400 * G_TIME_SPAN_DAY;
  g_assert_cmpuint (count_due (practice), ==, 1);
}

static void
test_a_pass_is_kept_and_counts (void)
{
  g_autoptr (YutPractice) practice = new_practice ();
  g_autoptr (YutCourse) course = new_course ();
  g_autoptr (YutRuleSet) family = yut_rule_set_new_for_preset (YUT_PRESET_FAMILY);
  g_autoptr (YutQuiz) quiz =
      yut_quiz_new_check (course, practice, &yut_course_get_terms (course)->rules, 1);

  while (!yut_quiz_is_finished (quiz))
    {
      YutQuizQuestion *asked = yut_quiz_get_asked (quiz);

      g_assert_false (yut_course_has_passed (course));
      yut_quiz_question_answer (asked, yut_quiz_question_get_question (asked)->answer);
      yut_quiz_next (quiz);
    }

  g_assert_true (yut_course_has_passed (course));
  g_assert_cmpint (yut_practice_get_level (practice, YUT_SKILL_LANDING), >, 0);
  yut_course_suggest_rules (course, family);
  g_assert_false (yut_course_has_passed (course));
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
  g_test_add_func ("/practice/a-seed-becomes-a-question-that-no-longer-needs-it",
                   test_a_seed_becomes_a_question_that_no_longer_needs_it);
  g_test_add_func ("/practice/a-wrong-clock-hides-no-question",
                   test_a_wrong_clock_hides_no_question);
  g_test_add_func ("/practice/a-pass-is-kept-and-counts", test_a_pass_is_kept_and_counts);

  return g_test_run ();
}
