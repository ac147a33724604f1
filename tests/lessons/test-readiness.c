/* Simulated learners take Are You Ready. None of them is told the answer: each works it out from
 * the position, by the rules as it understands them. */

#include "yut-event.h"
#include "yut-lessons.h"
#include "yut-readiness.h"
#include "yut-test-support.h"

#define N_CHECKS 100

typedef enum
{
  KNOWS_IT_ALL,
  COUNTS_ROUND_SIDES,
  COUNTS_THE_START,
  NEVER_TURNS,
  TURNS_WHILE_PASSING,
  CAPTURES_IN_PASSING,
  MISTAKES_THE_FINISH,
  MISTAKES_THE_CAPTURE_THROW,
  NEVER_THROWS_AGAIN,
  /* In the order of the party options. */
  IGNORES_PLACES,
  IGNORES_NAK_LOSES,
  IGNORES_EMPTY_BACK,
  IGNORES_TRAPS,
  IGNORES_TWINS,
  N_LEARNERS,
} Learner;

static const char *const names[N_LEARNERS] = {
  "knows-it-all",        "counts-round-sides",  "counts-the-start",    "never-turns",
  "turns-while-passing", "captures-in-passing", "mistakes-the-finish", "mistakes-the-capture-throw",
  "never-throws-again",  "ignores-places",      "ignores-nak-loses",   "ignores-empty-back",
  "ignores-traps",       "ignores-twins",
};

typedef struct
{
  YutPlace to;
  gboolean overshoots;
  gboolean passes_opponent;
} Walk;

static Walk
walk (const YutQuestion *question, const YutRules *rules, Learner learner)
{
  Walk walked = { .to = question->group.place };
  guint steps = question->result - (learner == COUNTS_THE_START);
  /* Where there is a choice, the question says which way was chosen. */
  gboolean goes_straight = rules->optional_shortcuts && question->has_move && !question->move.turns;

  if (question->result == YUT_THROW_BACKDO)
    return (Walk){ .to = yut_board_step_back (rules, walked.to) };

  for (guint i = 0; i < steps; i++)
    {
      gboolean turns =
          i == 0 ? learner != NEVER_TURNS && !goes_straight : learner == TURNS_WHILE_PASSING;

      if (walked.to.point == YUT_HOME)
        {
          walked.overshoots = TRUE;
          break;
        }

      walked.to = yut_board_step (rules, walked.to, turns && yut_board_has_turn (rules, walked.to));
      walked.passes_opponent |= yut_position_side_at (&question->position, walked.to.point) > 0;
    }

  return walked;
}

static YutClaim
expect_outcome (const YutQuestion *question, const YutRules *rules, Learner learner)
{
  Walk walked = walk (question, rules, learner);
  int side = yut_position_side_at (&question->position, walked.to.point);

  if (walked.overshoots && rules->finish == YUT_FINISH_EXACT)
    return YUT_CLAIM_CANNOT_MOVE;
  if (walked.to.point == YUT_HOME)
    return YUT_CLAIM_GETS_HOME;
  if (side > 0 || (learner == CAPTURES_IN_PASSING && walked.passes_opponent))
    return YUT_CLAIM_CAPTURES;
  if (side == 0)
    return rules->optional_stacking ? YUT_CLAIM_MAY_STACK : YUT_CLAIM_STACKS;

  return yut_board_has_turn (rules, walked.to) ? YUT_CLAIM_REACHES_SHORTCUT : YUT_CLAIM_JUST_MOVES;
}

static YutClaim
expect_after_throw (const YutQuestion *question, Learner learner)
{
  if (question->result == YUT_THROW_NAK)
    return YUT_CLAIM_THROW_IS_LOST;
  if (question->result < YUT_THROW_YUT || learner == NEVER_THROWS_AGAIN)
    return YUT_CLAIM_MOVE_AND_PASS;

  return question->rules.banking ? YUT_CLAIM_THROW_FIRST : YUT_CLAIM_MOVE_AND_THROW;
}

static YutClaim
expect_after_move (const YutQuestion *question, const YutRules *rules)
{
  YutEvent event = yut_event_for_move (&question->position, rules, question->move);

  if (event.after.seat != 0)
    return YUT_CLAIM_OPPONENT_THROWS;

  return event.after.owed == 1 ? YUT_CLAIM_THROW_ONCE : YUT_CLAIM_THROW_TWICE;
}

/* What the engine makes of a question about a party rule, under @rules. */
static YutClaim
expect_at_a_party (const YutQuestion *question, const YutRules *rules)
{
  YutMoveList list;
  YutEvent event;

  if (question->topic == YUT_TOPIC_NAK_LOSES)
    {
      YutPosition after = yut_position_after_throw (&question->position, rules, YUT_THROW_NAK);

      if (after.seat != 0)
        return YUT_CLAIM_THROW_IS_LOST;
      return after.owed > 0 ? YUT_CLAIM_THROW_FIRST : YUT_CLAIM_MOVE_AND_PASS;
    }

  if (question->topic == YUT_TOPIC_EMPTY_BACK)
    {
      yut_position_list_moves (&question->position, rules, &list);
      if (list.length == 0)
        return YUT_CLAIM_BACKDO_IS_LOST;
      if (list.moves[0].to.point == YUT_HOME)
        return YUT_CLAIM_ENTERS_HOME;
      if (yut_rules_has_trap_at (rules, list.moves[0].to.point))
        return YUT_CLAIM_IS_TRAPPED;
      return list.moves[0].to.point == 1 ? YUT_CLAIM_ENTERS_FIRST : YUT_CLAIM_ENTERS_LAST;
    }

  event = yut_event_for_move (&question->position, rules, question->move);
  if (question->topic == YUT_TOPIC_PLACES)
    {
      if (yut_position_count_finished (&event.after) > (guint) rules->places)
        return YUT_CLAIM_GAME_IS_OVER;
      return event.after.seat == 1 ? YUT_CLAIM_SECOND_SIDE_THROWS : YUT_CLAIM_THIRD_SIDE_THROWS;
    }

  if (event.outcome.trapped > 0)
    return YUT_CLAIM_IS_TRAPPED;
  return event.outcome.twinned ? YUT_CLAIM_IS_TWINNED : YUT_CLAIM_JUST_MOVES;
}

static guint
expect (const YutQuestion *question, Learner learner)
{
  YutRules rules = question->rules;

  if (learner == MISTAKES_THE_FINISH)
    rules.finish = rules.finish == YUT_FINISH_REACH ? YUT_FINISH_PASS : YUT_FINISH_REACH;
  if (learner == MISTAKES_THE_CAPTURE_THROW)
    rules.capture = rules.capture == YUT_CAPTURE_NONE ? YUT_CAPTURE_ONCE : YUT_CAPTURE_NONE;

  if (learner >= IGNORES_PLACES)
    yut_rules_set_option (&rules, YUT_FIRST_PARTY_OPTION + learner - IGNORES_PLACES, 0);
  if (question->topic >= YUT_TOPIC_TRAP)
    return expect_at_a_party (question, &rules);

  switch (question->form)
    {
    case YUT_FORM_STICKS:
      return yut_sticks_read (question->sticks ^ (learner == COUNTS_ROUND_SIDES ? 0xf : 0), &rules);
    case YUT_FORM_LANDING:
      return walk (question, &rules, learner).to.point;
    case YUT_FORM_OUTCOME:
      return expect_outcome (question, &rules, learner);
    case YUT_FORM_ROUTES:
      return learner == NEVER_TURNS ? YUT_CLAIM_MUST_GO_STRAIGHT : YUT_CLAIM_EITHER_WAY;
    case YUT_FORM_AFTER_THROW:
      return expect_after_throw (question, learner);
    case YUT_FORM_AFTER_MOVE:
    case YUT_FORM_ORDER:
    case YUT_FORM_DANGER:
    case YUT_FORM_BEST:
    case YUT_FORM_BETTER:
    case YUT_FORM_SPECIAL_POINT:
    case YUT_FORM_EMPTY_BACK:
    case YUT_FORM_PLACES:
    case YUT_N_FORMS:
      break;
    }

  g_assert_cmpint (question->form, ==, YUT_FORM_AFTER_MOVE);
  return expect_after_move (question, &rules);
}

static guint
answer (const YutQuestion *question, Learner learner, GRand *rand)
{
  guint expected = expect (question, learner);

  if (question->asks == YUT_ASKS_POINT)
    return expected;

  for (guint i = 0; i < question->n_choices; i++)
    if (question->choices[i] == expected)
      return i;

  return g_rand_int_range (rand, 0, (gint32) question->n_choices);
}

/* The presets come first, since most people will choose one. */
static YutRules
pick_rules (guint index, GRand *rand)
{
  return index < N_CHECKS / 2 ? yut_rules_for_preset (index % YUT_N_PRESETS)
                              : yut_test_random_setup (rand).rules;
}

static YutRules
pick_party_rules (Learner learner, GRand *rand)
{
  static const YutTopic topics[N_LEARNERS] = {
    [IGNORES_PLACES] = YUT_TOPIC_PLACES,
    [IGNORES_NAK_LOSES] = YUT_TOPIC_NAK_LOSES,
    [IGNORES_EMPTY_BACK] = YUT_TOPIC_EMPTY_BACK,
    [IGNORES_TRAPS] = YUT_TOPIC_TRAP,
    [IGNORES_TWINS] = YUT_TOPIC_TWIN,
  };
  YutRules rules;

  do
    rules = yut_test_random_party (rand).rules;
  while (!yut_topic_applies (topics[learner], &rules));

  return rules;
}

static void
test_a_misconception_fails (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Learner learner = GPOINTER_TO_UINT (data);
  guint n_failed = 0;

  for (guint i = 0; i < N_CHECKS; i++)
    {
      YutRules rules =
          learner >= IGNORES_PLACES ? pick_party_rules (learner, rand) : pick_rules (i, rand);
      g_autoptr (YutReadiness) check = yut_readiness_new (&rules, g_rand_int (rand));
      const YutQuestion *question;
      YutTopic missed[YUT_N_TOPICS];

      while ((question = yut_readiness_get_question (check)) != NULL)
        yut_readiness_answer (check, answer (question, learner, rand));

      n_failed += !yut_readiness_has_passed (check);
      g_assert_cmpint (yut_readiness_list_missed (check, missed) == 0, ==,
                       yut_readiness_has_passed (check));
    }

  g_test_message ("Failed %u of %u", n_failed, N_CHECKS);
  g_assert_cmpuint (n_failed, >=, N_CHECKS * 19 / 20);
}

static void
test_one_slip_passes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 3 * N_CHECKS; i++)
    {
      YutRules rules = pick_rules (i, rand);
      g_autoptr (YutReadiness) check = yut_readiness_new (&rules, g_rand_int (rand));
      const YutQuestion *question;

      g_assert_cmpuint (yut_readiness_count_planned (check), ==, YUT_READINESS_QUESTIONS);
      while ((question = yut_readiness_get_question (check)) != NULL)
        {
          guint known = answer (question, KNOWS_IT_ALL, rand);
          gboolean slips = yut_readiness_count_asked (check) == i % YUT_READINESS_QUESTIONS;

          g_assert_false (yut_readiness_has_passed (check));
          yut_readiness_answer (check, slips ? known == 0 : known);
        }

      g_assert_true (yut_readiness_has_passed (check));
      g_assert_cmpuint (yut_readiness_count_asked (check), ==, YUT_READINESS_QUESTIONS + 1);
    }
}

static void
test_knowing_the_party_rules_passes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < 3 * N_CHECKS; i++)
    {
      YutRules rules = pick_party_rules (KNOWS_IT_ALL, rand);
      g_autoptr (YutReadiness) check = yut_readiness_new (&rules, g_rand_int (rand));
      guint n_planned = yut_readiness_count_planned (check);
      const YutQuestion *question;

      while ((question = yut_readiness_get_question (check)) != NULL)
        yut_readiness_answer (check, answer (question, KNOWS_IT_ALL, rand));

      g_assert_true (yut_readiness_has_passed (check));
      g_assert_cmpuint (yut_readiness_count_asked (check), ==, n_planned);
    }
}

static void
test_every_option_at_once_is_covered (void)
{
  const YutTopic wanted[] = { YUT_TOPIC_ROUTES, YUT_TOPIC_OVERSHOOT, YUT_TOPIC_BANKING,
                              YUT_TOPIC_BACKDO, YUT_TOPIC_NAK,       YUT_TOPIC_TEAMS };
  g_autoptr (YutReadiness) check = NULL;
  const YutQuestion *question;
  YutTopic missed[YUT_N_TOPICS];
  guint topics = 0;
  YutRules rules;

  g_assert_true (yut_rules_parse ("exact,banking=yes,backdo=yes,nak=5,teams=yes", &rules, NULL));
  check = yut_readiness_new (&rules, 3);
  while ((question = yut_readiness_get_question (check)) != NULL)
    yut_readiness_answer (check, question->answer == 0);

  g_assert_cmpuint (yut_readiness_list_missed (check, missed), ==, YUT_READINESS_QUESTIONS);
  for (guint i = 0; i < YUT_READINESS_QUESTIONS; i++)
    topics |= 1U << missed[i];
  for (guint i = 0; i < G_N_ELEMENTS (wanted); i++)
    g_assert_true (topics & 1U << wanted[i]);
}

static void
test_every_topic_has_a_lesson (void)
{
  for (YutTopic topic = 0; topic < YUT_N_TOPICS; topic++)
    g_assert_nonnull (yut_lessons_find (yut_topic_get_lesson (topic), NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (Learner learner = KNOWS_IT_ALL + 1; learner < N_LEARNERS; learner++)
    {
      g_autofree char *path = g_strconcat ("/readiness/fails-who/", names[learner], NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (learner), test_a_misconception_fails);
    }
  g_test_add_func ("/readiness/one-slip-passes", test_one_slip_passes);
  g_test_add_func ("/readiness/knowing-the-party-rules-passes",
                   test_knowing_the_party_rules_passes);
  g_test_add_func ("/readiness/every-option-at-once-is-covered",
                   test_every_option_at_once_is_covered);
  g_test_add_func ("/readiness/every-topic-has-a-lesson", test_every_topic_has_a_lesson);
  return g_test_run ();
}
