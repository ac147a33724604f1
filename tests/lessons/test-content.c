/* The path is short, and teaches each word before it uses it and each rule before it is checked. */

#include "yut-path.h"
#include "yut-readiness.h"

#define MOST_WORDS 1300
#define MOST_PRESSES 120

typedef enum
{
  /* What a learner who answers right sees. */
  READ_SHOWN,
  /* Also hints, explanations, and what a screen reader says. */
  READ_ALL,
} Reading;

static void
add_text (GString *all, const char *text)
{
  if (text != NULL)
    g_string_append_printf (all, "%s\n", text);
}

static char *
read_step (const YutStep *step, Reading reading)
{
  GString *all = g_string_new (NULL);

  add_text (all, step->text);
  add_text (all, step->task);
  add_text (all, step->success);
  for (const YutChoice *choice = step->choices; choice != NULL && choice->label != NULL; choice++)
    {
      add_text (all, choice->label);
      add_text (all, reading == READ_ALL ? choice->explanation : NULL);
    }
  for (guint i = 0; i < yut_step_count_diagrams (step); i++)
    {
      add_text (all, yut_step_count_diagrams (step) > 1 ? step->diagrams[i]->name : NULL);
      add_text (all, reading == READ_ALL ? step->diagrams[i]->description : NULL);
    }
  if (reading == READ_ALL)
    {
      add_text (all, step->hint);
      for (guint i = 0; i < YUT_MAX_MISTAKES; i++)
        add_text (all, step->mistakes[i].explanation);
    }

  return g_string_free (all, FALSE);
}

static guint
count_words (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \n", -1);
  guint count = 0;

  for (guint i = 0; words[i] != NULL; i++)
    count += g_regex_match_simple ("[A-Za-z0-9]", words[i], 0, 0);

  return count;
}

static guint
count_sticks_to_turn (const YutStep *step, YutThrow wanted)
{
  YutRules rules = yut_lesson_read_rules (step->rules);
  int fewest = YUT_N_STICKS;

  for (guint sticks = 0; sticks < 1U << YUT_N_STICKS; sticks++)
    if (yut_sticks_read (sticks, &rules) == wanted)
      fewest = MIN (fewest, __builtin_popcount (sticks ^ step->sticks));

  return fewest;
}

static guint
count_presses_to_solve (const YutStep *step)
{
  YutThrow throws[YUT_MAX_SCRIPT] = { 0 };
  guint n_throws = yut_step_read_throws (step, throws);

  switch (step->kind)
    {
    case YUT_STEP_DIAGRAMS:
      return yut_step_count_diagrams (step) - 1;
    case YUT_STEP_TURN_STICKS:
      return count_sticks_to_turn (step, throws[0]);
    case YUT_STEP_THROW:
    case YUT_STEP_PLAY:
      return n_throws
             + (step->kind == YUT_STEP_THROW ? 0 : MAX (yut_step_count_goals (step), n_throws));
    case YUT_STEP_POINTS:
      g_assert_cmpuint (step->point, !=, YUT_YARD);
      return 1;
    case YUT_STEP_QUIZ:
      return 1;
    case YUT_STEP_RACE:
    case YUT_STEP_PHRASES:
      return 0;
    case YUT_STEP_CHART:
    case YUT_STEP_GAME:
      break;
    }

  g_assert_not_reached ();
}

static void
test_the_path_is_short (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);
  guint words = 0;
  guint presses = 0;

  for (const YutLessonInfo *info = yut_path_find_next (NULL, &rules);
       info != &yut_lesson_first_game; info = yut_path_find_next (info, &rules))
    {
      YutLessonPlan plan = yut_lesson_plan_make (info, &rules);

      if (info->recap != NULL)
        {
          words += count_words (info->recap) + count_words ("Lesson done!");
          presses++;
        }
      words += count_words (info->title);
      for (guint i = 0; i < plan.n_steps; i++)
        {
          g_autofree char *text = read_step (plan.steps[i], READ_SHOWN);

          words += count_words (text)
                   + yut_step_is_question (plan.steps[i]) * count_words ("Well done!");
          /* And Next. */
          presses += count_presses_to_solve (plan.steps[i]) + 1;
        }
    }

  g_test_message ("Before the first game: %u words, %u presses", words, presses);
  g_assert_cmpuint (words, <=, MOST_WORDS);
  g_assert_cmpuint (presses, <=, MOST_PRESSES);
}

static void
assert_taught_first (const YutRules *rules, const char *pattern, const YutLessonInfo *teacher)
{
  for (const YutLessonInfo *info = yut_path_find_next (NULL, rules); info != teacher;
       info = yut_path_find_next (info, rules))
    {
      YutLessonPlan plan = yut_lesson_plan_make (info, rules);

      for (guint i = 0; i < plan.n_steps; i++)
        {
          g_autofree char *text = read_step (plan.steps[i], READ_ALL);

          if (g_regex_match_simple (pattern, text, 0, 0))
            g_test_fail_printf ("%s/%s uses %s too early", info->id, plan.steps[i]->id, pattern);
        }
    }
}

/* The topics that a throw or a move is an example of, one bit each. */
static guint32
list_shown (const YutEvent *event, const YutRules *rules)
{
  const YutMove *move = &event->move;
  YutPoint from = move->group.place.point;
  gboolean is_big = yut_throw_earns_another (event->result);
  gboolean passes_over = FALSE;
  YutPoint trace[YUT_MAX_STEPS];
  guint length;

  if (event->kind != YUT_EVENT_MOVE)
    return (guint32) is_big << (rules->banking ? YUT_TOPIC_BANKING : YUT_TOPIC_AGAIN)
           | (guint32) (event->result == YUT_THROW_BACKDO) << YUT_TOPIC_MARKED_STICK;

  length = yut_move_trace (*move, rules, trace);
  for (guint i = 0; i + 1 < length; i++)
    passes_over |= yut_position_side_at (&event->before, trace[i]) == 1;

  return 1U << YUT_TOPIC_COUNTING
         | (guint32) (yut_board_has_turn (rules, move->group.place) && from != YUT_CENTRE)
               << (move->turns ? YUT_TOPIC_CORNER : YUT_TOPIC_ROUTES)
         | (guint32) yut_move_passes_turn (*move, rules) << YUT_TOPIC_PASSING
         | (guint32) (from == YUT_CENTRE || move->to.point == YUT_CENTRE
                      || yut_move_crosses_centre (*move, rules))
               << YUT_TOPIC_CENTRE
         | (guint32) (event->outcome.captured > 0) << YUT_TOPIC_CAPTURE
         | (guint32) passes_over << YUT_TOPIC_PASSING_OVER
         | (guint32) (event->outcome.captured > 0 && (is_big || rules->capture == YUT_CAPTURE_NONE))
               << YUT_TOPIC_CAPTURE_THROW
         | (guint32) (event->outcome.stacked > 0) << YUT_TOPIC_STACKING
         | (guint32) (move->to.point == YUT_START_CORNER
                      || (event->outcome.got_home && rules->finish != YUT_FINISH_PASS))
               << YUT_TOPIC_FINISH
         | (guint32) (event->result == YUT_THROW_BACKDO) << YUT_TOPIC_BACKDO
         | (guint32) (event->outcome.got_home && from == 19 && event->result > YUT_THROW_GAE)
               << YUT_TOPIC_OVERSHOOT;
}

/* What the engine does when the step is played: its goals, and the wrong moves that it explains. */
static guint32
play_step (const YutStep *step, const YutRules *rules)
{
  YutPosition position = yut_lesson_read_position (step->position, rules);
  YutThrow throws[YUT_MAX_SCRIPT];
  guint n_throws = yut_step_read_throws (step, throws);
  guint32 shown = 0;

  for (guint thrown = 0, goal = 0; thrown < n_throws || goal < yut_step_count_goals (step);)
    {
      YutMoveList list;
      YutEvent event;

      if (yut_position_phase (&position, rules) == YUT_PHASE_THROW)
        event = yut_event_for_throw (&position, rules, throws[thrown++]);
      else
        {
          yut_position_list_moves (&position, rules, &list);
          for (guint i = 0; i < list.length; i++)
            {
              event = yut_event_for_move (&position, rules, list.moves[i]);
              shown |= yut_step_find_wrong_move (step, &event.after) != NULL
                           ? list_shown (&event, rules)
                           : 0;
            }
          /* A piece that is left without a move would have overshot. */
          shown |=
              (guint32) (rules->finish == YUT_FINISH_EXACT
                         && list.length <= position.sides[0].n_groups && position.sides[0].yard > 0)
              << YUT_TOPIC_OVERSHOOT;
          g_assert_true (
              step->goals[0] == NULL
              || yut_lesson_find_move (&position, rules, step->goals[goal++], &list.moves[0]));
          event = yut_event_for_move (&position, rules, list.moves[0]);
        }
      shown |= list_shown (&event, rules);
      position = event.after;
    }

  return shown;
}

static guint32
list_taught (const YutRules *learner)
{
  guint32 taught = 0;
  guint thrown = 0;

  for (const YutLessonInfo *info = yut_path_find_next (NULL, learner); info != NULL;
       info = yut_path_find_next (info, learner))
    {
      YutLessonPlan plan = yut_lesson_plan_make (info, learner);

      for (guint i = 0; i < plan.n_steps; i++)
        {
          const YutStep *step = plan.steps[i];
          YutRules base = yut_lesson_plan_find_base (&plan, i);
          YutRules rules = yut_lesson_apply_rules (step->rules, &base);
          YutThrow throws[YUT_MAX_SCRIPT];

          if (step->kind == YUT_STEP_THROW && yut_step_read_throws (step, throws) == 1)
            thrown |= 1U << throws[0];
          if (step->kind == YUT_STEP_PLAY)
            taught |= play_step (step, &rules);
          for (guint d = 0; d < yut_step_count_diagrams (step); d++)
            {
              YutScene scene = yut_diagram_work_out (step->diagrams[d], &base);

              taught |= scene.is_move ? list_shown (&scene.event, &scene.rules) : 0;
            }
        }
    }

  return taught | (guint32) (thrown == yut_rules_list_throws (learner)) << YUT_TOPIC_STICKS;
}

static void
test_recaps_are_short (void)
{
  for (const YutLessonInfo *const *info = yut_lessons; *info != NULL; info++)
    {
      const char *recap = (*info)->recap != NULL ? (*info)->recap : "";
      g_auto (GStrv) sentences = g_regex_split_simple ("[.?!] ", recap, 0, 0);

      g_assert_cmpuint (g_strv_length (sentences), <=, 2);
      g_assert_cmpuint (count_words (recap), <=, 20);
    }
}

static void
test_words_are_taught_first (void)
{
  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    {
      YutRules rules = yut_rules_for_preset (preset);

      assert_taught_first (&rules, "(?i)\\b(flat|gae|geol|yut|mo)\\b", &yut_lesson_sticks);
      assert_taught_first (&rules, "(?i)shortcut|centre|corner", &yut_lesson_shortcuts);
      assert_taught_first (&rules, "(?i)captur", &yut_lesson_capturing);
      assert_taught_first (&rules, "(?i)stack|hitch", &yut_lesson_stacking);
      assert_taught_first (&rules, "(?i)marked|back-do",
                           rules.backdo ? &yut_lesson_back_do : &yut_lesson_party);
      assert_taught_first (&rules, "(?i)\\b(points?|yard|token|classic)\\b", NULL);
    }
}

static void
test_the_check_asks_only_what_was_taught (void)
{
  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    {
      YutRules rules = yut_rules_for_preset (preset);
      g_autoptr (YutReadiness) check = yut_readiness_new (&rules, preset);
      guint32 taught = list_taught (&rules);
      const YutQuestion *question;

      while ((question = yut_readiness_get_question (check)) != NULL)
        {
          if ((taught & 1U << question->topic) == 0)
            g_test_fail_printf ("%s never shows topic %d", yut_preset_info (preset)->key,
                                question->topic);
          g_assert_true (
              yut_lesson_plan_make (yut_lessons_find (yut_topic_get_lesson (question->topic), NULL),
                                    &rules)
                  .is_on_path);
          yut_readiness_answer (check, question->answer);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/content/the-path-is-short", test_the_path_is_short);
  g_test_add_func ("/content/recaps-are-short", test_recaps_are_short);
  g_test_add_func ("/content/words-are-taught-first", test_words_are_taught_first);
  g_test_add_func ("/content/the-check-asks-only-what-was-taught",
                   test_the_check_asks_only_what_was_taught);
  return g_test_run ();
}
