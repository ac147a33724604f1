/* A thousand questions a skill under random rules, each answered again by the engine. */

#include "yut-event.h"
#include "yut-judge.h"
#include "yut-language.h"
#include "yut-notation.h"
#include "yut-question-notation.h"
#include "yut-question-words.h"
#include "yut-test-support.h"

#define N_QUESTIONS 1000

/* The sanitizers make the network many times slower. */
#ifdef YUT_TEST_IS_SANITIZED
#define N_BEST_QUESTIONS 40
#else
#define N_BEST_QUESTIONS (g_test_thorough () ? N_QUESTIONS : 200)
#endif

/* Searching deeply, and comparing moves, would take minutes for them all. */
#define SEARCH_ONE_IN 40

static guint
count_answers (const YutQuestion *question)
{
  YutMoveList list;

  if (question->asks != YUT_ASKS_MOVE)
    return question->asks == YUT_ASKS_POINT ? YUT_HOME + 1 : question->n_choices;

  yut_position_list_moves (&question->position, &question->rules, &list);
  return list.length;
}

static YutMove
get_move (const YutQuestion *question, guint index)
{
  YutMoveList list;

  yut_position_list_moves (&question->position, &question->rules, &list);
  return list.moves[index];
}

/* The moves that fit what the question says: its piece, and its route if there is a choice. */
static YutMoveList
list_fitting_moves (const YutQuestion *question)
{
  gboolean says_route =
      question->has_move && question->rules.optional_shortcuts && question->form != YUT_FORM_ROUTES;
  YutMoveList fitting = { 0 };
  YutMoveList all;

  yut_position_list_moves (&question->position, &question->rules, &all);
  for (guint i = 0; i < all.length; i++)
    if (all.moves[i].result == question->result
        && yut_group_equal (all.moves[i].group, question->group)
        && (!says_route || all.moves[i].turns == question->move.turns))
      fitting.moves[fitting.length++] = all.moves[i];

  return fitting;
}

static gboolean
holds_of_move (const YutQuestion *question, YutClaim claim)
{
  YutMoveList list = list_fitting_moves (question);
  YutEvent event;
  gboolean shortcut;

  if (list.length == 0)
    return claim == YUT_CLAIM_CANNOT_MOVE;

  event = yut_event_for_move (&question->position, &question->rules, list.moves[0]);
  shortcut = yut_event_reaches_shortcut (&event, &question->rules);
  if (question->form == YUT_FORM_AFTER_MOVE)
    event = yut_event_for_move (&question->position, &question->rules, question->move);

  switch (claim)
    {
    case YUT_CLAIM_CAPTURES:
      return event.outcome.captured > 0;
    case YUT_CLAIM_STACKS:
      return event.move.stacks && list.length == 1;
    case YUT_CLAIM_MAY_STACK:
      return event.move.stacks && list.length > 1;
    case YUT_CLAIM_REACHES_SHORTCUT:
      return shortcut;
    case YUT_CLAIM_IS_TRAPPED:
      return event.after.sides[0].yard
             > event.before.sides[0].yard - (question->group.place.point == YUT_YARD);
    case YUT_CLAIM_IS_TWINNED:
      return event.outcome.twinned;
    case YUT_CLAIM_ENTERS_FIRST:
      return yut_side_count_at (&event.after.sides[0], 1) > 0;
    case YUT_CLAIM_ENTERS_LAST:
      return yut_side_count_at (&event.after.sides[0], YUT_LAST_POINT) > 0;
    case YUT_CLAIM_SECOND_SIDE_THROWS:
      return yut_position_side (&event.after) == 1;
    case YUT_CLAIM_THIRD_SIDE_THROWS:
      return yut_position_side (&event.after) == 2;
    case YUT_CLAIM_GAME_IS_OVER:
      return yut_position_phase (&event.after, &question->rules) == YUT_PHASE_OVER;
    case YUT_CLAIM_ENTERS_HOME:
    case YUT_CLAIM_GETS_HOME:
      return event.outcome.got_home;
    case YUT_CLAIM_JUST_MOVES:
      return event.outcome.captured == 0 && !event.move.stacks && !event.outcome.got_home
             && !shortcut && event.outcome.trapped == 0 && !event.outcome.twinned;
    case YUT_CLAIM_MUST_TURN:
      return list.moves[list.length - 1].turns;
    case YUT_CLAIM_MUST_GO_STRAIGHT:
      return !list.moves[0].turns;
    case YUT_CLAIM_EITHER_WAY:
      return list.moves[0].turns && !list.moves[list.length - 1].turns;
    case YUT_CLAIM_OPPONENT_THROWS:
      return yut_position_side (&event.after) != 0;
    case YUT_CLAIM_PARTNER_THROWS:
      return event.after.seat == event.after.n_sides;
    case YUT_CLAIM_THROW_ONCE:
      return event.after.seat == 0 && event.after.owed == 1;
    case YUT_CLAIM_THROW_TWICE:
      return event.after.seat == 0 && event.after.owed == 2;
    case YUT_CLAIM_CANNOT_MOVE:
    case YUT_CLAIM_MOVE_AND_PASS:
    case YUT_CLAIM_MOVE_AND_THROW:
    case YUT_CLAIM_THROW_FIRST:
    case YUT_CLAIM_THROW_IS_LOST:
    case YUT_CLAIM_BACKDO_IS_LOST:
    case YUT_N_CLAIMS:
      break;
    }

  return FALSE;
}

/* It must hold whichever move is then made. */
static gboolean
holds_of_throw (const YutQuestion *question, YutClaim claim)
{
  YutPosition thrown =
      yut_position_after_throw (&question->position, &question->rules, question->result);
  YutMoveList list;

  yut_position_list_moves (&thrown, &question->rules, &list);
  if (list.length == 0)
    return claim == (thrown.seat == 0 ? YUT_CLAIM_THROW_FIRST : YUT_CLAIM_THROW_IS_LOST);

  for (guint i = 0; i < list.length; i++)
    if (claim
        != (yut_position_after_move (&thrown, &question->rules, list.moves[i]).seat == 0
                ? YUT_CLAIM_MOVE_AND_THROW
                : YUT_CLAIM_MOVE_AND_PASS))
      return FALSE;

  return TRUE;
}

static gboolean
can_end_on (const YutPosition *position, const YutRules *rules, YutPoint point)
{
  YutMoveList list;

  yut_position_list_moves (position, rules, &list);
  for (guint i = 0; i < list.length; i++)
    if (list.moves[i].to.point == point)
      return TRUE;

  return FALSE;
}

static guint
list_hits (const YutQuestion *question)
{
  YutRules unbanked = question->rules;
  guint hits = 0;

  unbanked.banking = FALSE;
  g_assert_cmpint (yut_position_side_at (&question->position, question->target), ==, 0);
  for (YutThrow result = unbanked.backdo ? YUT_THROW_BACKDO : YUT_THROW_DO;
       result < YUT_N_HELD_THROWS; result++)
    {
      YutPosition thrown = yut_position_after_throw (&question->position, &unbanked, result);

      hits |= (guint) can_end_on (&thrown, &unbanked, question->target) << result;
    }

  return hits;
}

static gboolean
is_true (const YutQuestion *question, guint answer)
{
  const YutRules *rules = &question->rules;
  YutRanking ranking;
  YutPosition after;

  switch (question->form)
    {
    case YUT_FORM_STICKS:
      return question->choices[answer]
             == (question->is_nak ? YUT_THROW_NAK : yut_sticks_read (question->sticks, rules));
    case YUT_FORM_LANDING:
      return list_fitting_moves (question).moves[0].to.point == answer;
    case YUT_FORM_AFTER_THROW:
      return holds_of_throw (question, question->choices[answer]);
    case YUT_FORM_ORDER:
      after = yut_position_after_move (&question->position, rules, get_move (question, answer));
      return get_move (question, answer).to.point == question->target
             || can_end_on (&after, rules, question->target);
    case YUT_FORM_DANGER:
      return question->choices[answer] == list_hits (question);
    case YUT_FORM_BEST:
      yut_judge_moves (&question->position, rules, YUT_EFFORT_FULL, NULL, &ranking);
      return ranking.chances[answer].sides[0] > ranking.chances[ranking.best].sides[0] - 0.04;
    case YUT_FORM_OUTCOME:
    case YUT_FORM_ROUTES:
    case YUT_FORM_AFTER_MOVE:
    case YUT_FORM_BETTER:
    case YUT_FORM_SPECIAL_POINT:
    case YUT_FORM_EMPTY_BACK:
    case YUT_FORM_PLACES:
    case YUT_N_FORMS:
      break;
    }

  return holds_of_move (question, question->choices[answer]);
}

static float
search_deeply (const YutQuestion *question, guint answer)
{
  YutPosition after =
      yut_position_after_move (&question->position, &question->rules, get_move (question, answer));

  return yut_judge_position (&after, &question->rules, YUT_EFFORT_FULL, NULL).sides[0];
}

/* Takes @text. */
static void
assert_reads_well (char *text)
{
  g_assert_nonnull (text);
  g_assert_cmpstr (text, !=, "");
  g_assert_null (strstr (text, "(null)"));
  g_assert_null (strpbrk (text, "\t\n@"));
  g_free (text);
}

static void
check_explanations (const YutQuestion *question)
{
  g_autofree char *why_right = yut_question_words_explain (question, question->answer);

  for (guint answer = 0; answer < count_answers (question); answer++)
    {
      char *why = yut_question_words_explain (question, answer);

      /* Where there is only one thing to say, every answer gets it. */
      if (answer != question->answer && question->skill != YUT_SKILL_BEST
          && (question->asks != YUT_ASKS_CHOICE || question->skill == YUT_SKILL_DANGER))
        g_assert_cmpstr (why, !=, why_right);
      assert_reads_well (why);
    }
}

static void
check_lead (const YutQuestion *question)
{
  float best = search_deeply (question, question->answer);

  for (guint answer = 0; answer < count_answers (question); answer++)
    if (answer != question->answer)
      g_assert_cmpfloat (best - search_deeply (question, answer), >=, 0.04F);
}

static void
check_storing (const YutQuestion *question)
{
  g_autofree char *text = yut_question_to_string (question);
  g_autofree char *asked = yut_question_words_ask (question);
  g_autofree char *asked_again = NULL;
  YutQuestion read;

  g_assert_true (yut_question_parse (text, &read));
  asked_again = yut_question_words_ask (&read);
  g_assert_cmpstr (asked_again, ==, asked);
  g_assert_cmpint (read.skill, ==, question->skill);
  g_assert_cmpuint (read.ringed, ==, question->ringed);
  g_assert_cmpuint (read.answer, ==, question->answer);
  g_assert_cmpmem (read.choices, read.n_choices, question->choices, question->n_choices);
  g_assert_true (yut_position_equal (&read.position, &question->position));
  if (question->skill != YUT_SKILL_BEST)
    {
      g_autofree char *why = yut_question_words_explain (question, question->answer);
      g_autofree char *why_again = yut_question_words_explain (&read, read.answer);

      g_assert_cmpstr (why_again, ==, why);
    }
}

static void
check (const YutQuestion *question, gboolean searches)
{
  g_autofree char *written = yut_position_to_string (&question->position);
  YutPosition read;

  g_assert_true (yut_position_parse (written, &question->rules, &read, NULL));
  check_storing (question);
  g_assert_cmpuint (count_answers (question), >=, 2);
  g_assert_cmpuint (question->answer, <, count_answers (question));
  assert_reads_well (yut_question_words_ask (question));
  assert_reads_well (yut_question_words_answer (question));
  for (guint i = 0; i < question->n_choices; i++)
    assert_reads_well (yut_question_words_choice (question, i));

  for (guint answer = 0; answer < count_answers (question); answer++)
    {
      g_assert_cmpint (yut_question_is_right (question, answer), ==, answer == question->answer);
      g_assert_cmpint (is_true (question, answer), ==, answer == question->answer);
    }

  if (question->skill != YUT_SKILL_BEST || searches)
    check_explanations (question);
  if (question->skill == YUT_SKILL_BEST && searches)
    check_lead (question);
}

static void
test_skill (gconstpointer data)
{
  YutSkill skill = GPOINTER_TO_UINT (data);
  guint count = N_QUESTIONS;
  g_autoptr (GRand) rand = g_rand_new_with_seed (skill);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (skill == YUT_SKILL_BEST)
    count = N_BEST_QUESTIONS;

  for (guint i = 0; i < count; i++)
    {
      YutQuestion question;
      YutRules rules;

      do
        rules =
            i % 2 == 0 ? yut_test_random_party (rand).rules : yut_test_random_setup (rand).rules;
      while (!yut_skill_applies (skill, &rules));

      if (i % (count / 2) == 0)
        yut_language_set (i == 0 ? "ko" : "en");

      question = yut_question_make (skill, &rules, i);
      g_assert_cmpint (question.skill, ==, skill);
      check (&question, g_test_thorough () || i % SEARCH_ONE_IN == 0);

      /* Other rules alone do not make a question different. */
      g_hash_table_add (seen, yut_position_to_string (&question.position));
    }

  g_test_message ("%u different positions", g_hash_table_size (seen));
  if (skill != YUT_SKILL_STICKS)
    g_assert_cmpuint (g_hash_table_size (seen), >=, count * 85 / 100);
}

/* A trap can close a part of the board, and a maker that waited for a game to get there would hang.
 * So every two of the points that matter most are tried as traps, with a twin on each third. */
static void
test_every_topic_with_awkward_traps (void)
{
  static const YutPoint points[] = { 1, 5, 10, 15, 19, 21, 22, 23, 24, 25, 26 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    for (guint j = i; j < G_N_ELEMENTS (points); j++)
      for (guint k = 0; k < G_N_ELEMENTS (points); k++)
        {
          YutRules rules = yut_test_random_party (rand).rules;

          rules.traps = 1U << points[i] | 1U << points[j];
          rules.twins = 1U << points[k] & ~rules.traps;
          for (YutTopic topic = 0; topic < YUT_TOPIC_BEST; topic++)
            if (yut_topic_applies (topic, &rules))
              {
                YutQuestion question = yut_question_for_topic (topic, &rules, g_rand_int (rand));

                g_assert_true (is_true (&question, question.answer));
              }
        }
}

static void
test_a_seed_repeats (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);

  for (YutSkill skill = 0; skill < YUT_N_SKILLS; skill++)
    {
      YutQuestion first = yut_question_make (skill, &rules, 7);
      YutQuestion second = yut_question_make (skill, &rules, 7);

      g_assert_true (yut_position_equal (&first.position, &second.position));
      g_assert_cmpuint (first.answer, ==, second.answer);
    }
}

/* The question about the position's first move. */
static YutQuestion
ask_landing (const char *notation)
{
  YutQuestion question = { .form = YUT_FORM_LANDING, .asks = YUT_ASKS_POINT };

  g_assert_true (yut_notation_parse (notation, &question.rules, &question.position, NULL));
  question.move = get_move (&question, 0);

  return question;
}

static void
test_a_slip_is_named (void)
{
  static const struct
  {
    const char *notation;
    YutPoint said;
    const char *words;

  } slips[] = {
    { "classic 2/y 1 gae 0", 3, "counts the space that the piece starts on" },
    { "classic y/y 1 do 0", 20, "counts Start" },
    { "classic 5/y 1 gae 0", 7, "misses the turn" },
    { "classic 4/y 1 geol 0", 22, "only passed" },
    { "classic 22/y 1 gae 0", 28, "only if its move starts there" },
    { "exact 23@22/y 1 do 0", 28, "never turns at the centre" },
    { "nyout 22/y 1 gae 0", 24, "every way through the centre" },
    { "classic 18/y 1 gae 0", YUT_HOME, "goes past Start" },
    { "exact 18/y 1 gae 0", 20, "exactly on Start" },
    { "family 7/y 1 backdo 0", 8, "goes backwards" },
    { "family,emptyback=last y/y 1 backdo 0", 1, "Some houses play it that way" },
  };

  yut_language_set ("en");
  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      YutQuestion question = ask_landing (slips[i].notation);
      g_autofree char *why = yut_question_words_explain (&question, slips[i].said);

      if (strstr (why, slips[i].words) == NULL)
        g_test_fail_printf ("%s: %s", slips[i].notation, why);
    }
}

static void
test_a_mistake_of_any_side (void)
{
  YutPosition position;
  YutQuestion question;
  YutRules rules;

  g_assert_true (
      yut_notation_parse ("classic y,y,y,y/y,18+18+18/y,y,y,16 3 gae 0", &rules, &position, NULL));
  question = yut_question_for_mistake (&position, &rules);
  yut_question_complete (&question);

  yut_test_assert_position (&question.position, "y,y,y,16/y,y,y,y/y,18+18+18 1 gae 0");
  g_assert_cmpuint (question.move.to.point, ==, 18);
  g_assert_false (yut_question_is_right (&question, 0));
  check_explanations (&question);
}

/* Takes @text. */
static void
assert_says_no_piece (char *text)
{
  if (text != NULL && strstr (text, "piece") != NULL)
    g_test_fail_printf ("%s", text);
  g_free (text);
}

static void
test_nyout_has_horses (void)
{
  static const char *const notations[] = {
    "nyout",
    "nyout,banking=yes,backdo=yes,finish=exact,nak=5,places=yes,nakloses=turn,emptyback=do,trap=7,twin=12"
  };

  yut_language_set ("en");
  for (guint seed = 0; seed < 600; seed++)
    {
      YutSkill skill = seed / 2 % YUT_SKILL_BEST;
      YutQuestion question;
      YutRules rules;

      g_assert_true (yut_rules_parse (notations[seed % 2], &rules, NULL));
      if (!yut_skill_applies (skill, &rules))
        continue;

      question = yut_question_make (skill, &rules, seed);
      assert_says_no_piece (yut_question_words_ask (&question));
      assert_says_no_piece (yut_question_words_house_rules (&question));
      assert_says_no_piece (g_strdup (yut_topic_words (question.topic, &rules)));
      for (guint i = 0; i < question.n_choices; i++)
        assert_says_no_piece (yut_question_words_choice (&question, i));
      for (guint answer = 0; answer < count_answers (&question); answer++)
        assert_says_no_piece (yut_question_words_explain (&question, answer));
    }
}

static void
test_the_deciding_house_rule_is_told (void)
{
  static const struct
  {
    const char *rules;
    YutTopic topic;
    /* NULL if there is nothing to tell. */
    const char *words;

  } cases[] = {
    { "classic,finish=exact", YUT_TOPIC_OVERSHOOT, "stops exactly on Start" },
    { "classic,finish=reach", YUT_TOPIC_FINISH, "reaches Start" },
    { "classic,paths=straight", YUT_TOPIC_CENTRE, "straight through the centre" },
    { "classic,shortcuts=optional", YUT_TOPIC_ROUTES, "or go straight on" },
    { "classic,stacking=optional", YUT_TOPIC_STACKING, "stay apart" },
    { "classic,capture=none", YUT_TOPIC_CAPTURE_THROW, "earns no throw" },
    { "classic,banking=yes", YUT_TOPIC_BANKING, "in any order" },
    { "classic,backdo=yes", YUT_TOPIC_BACKDO, "one step back" },
    { "classic,nak=5", YUT_TOPIC_NAK, "leaves the mat" },
    { "classic,trap=7", YUT_TOPIC_TRAP, "stops on a trap" },
    { "classic,twin=23", YUT_TOPIC_TWIN, "stops on the twin space" },
    { "family,emptyback=home", YUT_TOPIC_EMPTY_BACK, "straight home" },
    { "family,nak=5,nakloses=turn", YUT_TOPIC_NAK_LOSES, "ends your turn" },
    { "classic,places=yes", YUT_TOPIC_PLACES, "play on" },
    { "family,places=yes,emptyback=do,trap=7,twin=23", YUT_TOPIC_COUNTING, NULL },
    { "classic,capture=none,finish=exact", YUT_TOPIC_STICKS, NULL },
    { "classic,capture=none", YUT_TOPIC_COUNTING, NULL },
    { "exact", YUT_TOPIC_OVERSHOOT, NULL },
  };

  yut_language_set ("en");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint seed = 0; seed < 30; seed++)
      {
        g_autofree char *told = NULL;
        YutQuestion question;
        YutRules rules;

        g_assert_true (yut_rules_parse (cases[i].rules, &rules, NULL));
        question = yut_question_for_topic (cases[i].topic, &rules, seed);
        told = yut_question_words_house_rules (&question);
        if (cases[i].words == NULL)
          g_assert_null (told);
        else if (told == NULL || strstr (told, cases[i].words) == NULL)
          g_test_fail_printf ("%s, seed %u", cases[i].rules, seed);
      }
}

static void
test_back_do_from_the_yard_into_a_trap_or_twin (void)
{
  static const char *const sets[] = { "family,emptyback=do,trap=1", "family,emptyback=last,trap=19",
                                      "family,emptyback=do,twin=1" };

  for (guint i = 0; i < 20 * G_N_ELEMENTS (sets); i++)
    {
      YutQuestion question;
      YutRules rules;

      g_assert_true (yut_rules_parse (sets[i % G_N_ELEMENTS (sets)], &rules, NULL));
      question = yut_question_for_topic (YUT_TOPIC_EMPTY_BACK, &rules, i);
      g_assert_cmpint (question.choices[question.answer] == YUT_CLAIM_IS_TRAPPED, ==,
                       rules.traps != 0);
      check (&question, FALSE);
    }
}

int
main (int argc, char **argv)
{
  yut_language_init ();
  g_test_init (&argc, &argv, NULL);
  for (YutSkill skill = 0; skill < YUT_N_SKILLS; skill++)
    {
      g_autofree char *path = g_strconcat ("/questions/", yut_skill_get_key (skill), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (skill), test_skill);
    }
  g_test_add_func ("/questions/every-topic-with-awkward-traps",
                   test_every_topic_with_awkward_traps);
  g_test_add_func ("/questions/a-seed-repeats", test_a_seed_repeats);
  g_test_add_func ("/questions/a-slip-is-named", test_a_slip_is_named);
  g_test_add_func ("/questions/a-mistake-of-any-side", test_a_mistake_of_any_side);
  g_test_add_func ("/questions/nyout-has-horses", test_nyout_has_horses);
  g_test_add_func ("/questions/the-deciding-house-rule-is-told",
                   test_the_deciding_house_rule_is_told);
  g_test_add_func ("/questions/back-do-from-the-yard-into-a-trap-or-twin",
                   test_back_do_from_the_yard_into_a_trap_or_twin);
  return g_test_run ();
}
