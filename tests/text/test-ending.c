#include "yut-coach-words.h"
#include "yut-ending-words.h"
#include "yut-language.h"
#include "yut-narration.h"
#include "yut-test-support.h"
#include "yut-words.h"

#define N_GAMES 400

/* Piece by piece. */
static int
count_steps (const YutPosition *position, const YutRules *rules, guint index)
{
  const YutSide *side = &position->sides[index];
  guint steps = 0;

  for (guint i = 0; i < side->yard; i++)
    steps += yut_board_steps_home (rules, (YutPlace){ YUT_YARD, 0 });
  for (guint i = 0; i < side->n_groups; i++)
    for (guint piece = 0; piece < side->groups[i].size; piece++)
      steps += yut_board_steps_home (rules, side->groups[i].place);

  return (int) steps;
}

/* What one event adds or reaches, from its positions rather than its outcome. */
static int
measure (const YutRecord *record, guint index, guint side, YutHighlightKind kind)
{
  const YutEvent *event = yut_record_get_event (record, index);
  const YutRules *rules = yut_record_get_rules (record);
  gboolean is_own = event->before.seat % event->before.n_sides == side;
  gboolean is_move = is_own && event->kind == YUT_EVENT_MOVE;
  int amount = 0;

  switch (kind)
    {
    case YUT_HIGHLIGHT_COMEBACK:
      for (guint other = 0; other < event->after.n_sides; other++)
        amount = MAX (amount, count_steps (&event->after, rules, side)
                                  - count_steps (&event->after, rules, other));
      return yut_record_get_winner (record) == (int) side ? amount : 0;
    case YUT_HIGHLIGHT_CAPTURES:
      for (guint other = 0; is_move && other < event->after.n_sides; other++)
        amount +=
            other != side ? event->after.sides[other].yard - event->before.sides[other].yard : 0;
      return amount;
    case YUT_HIGHLIGHT_TRAPS:
      return is_move && yut_rules_has_trap_at (rules, event->move.to.point);
    case YUT_HIGHLIGHT_TWINS:
      return is_move
             && event->before.sides[side].yard - event->after.sides[side].yard
                    > (event->move.group.place.point == YUT_YARD);
    case YUT_HIGHLIGHT_LONGEST_TURN:
      for (guint i = index; is_own && i < yut_record_get_length (record)
                            && yut_record_get_event (record, i)->before.seat == event->before.seat;
           i++)
        amount += yut_record_get_event (record, i)->kind == YUT_EVENT_THROW;
      return amount;
    case YUT_HIGHLIGHT_STACK:
      for (guint i = 0; i < event->after.sides[side].n_groups; i++)
        amount = MAX (amount, event->after.sides[side].groups[i].size);
      return amount;
    case YUT_HIGHLIGHT_BIG_THROWS:
      return is_own && event->kind == YUT_EVENT_THROW
             && (event->result == YUT_THROW_YUT || event->result == YUT_THROW_MO);
    case YUT_HIGHLIGHT_SHORTCUTS:
      return is_move && yut_event_takes_shortcut (event, rules);
    case YUT_HIGHLIGHT_STEPS_LEFT:
      return yut_event_wins (event) ? count_steps (&event->after, rules, side) : 0;
    default:
      return is_own && yut_side_has_won (&event->after.sides[side]);
    }
}

static guint
recount (const YutRecord *record, guint side, YutHighlightKind kind)
{
  gboolean is_sum = kind == YUT_HIGHLIGHT_CAPTURES || kind == YUT_HIGHLIGHT_BIG_THROWS
                    || kind == YUT_HIGHLIGHT_SHORTCUTS || kind == YUT_HIGHLIGHT_TRAPS
                    || kind == YUT_HIGHLIGHT_TWINS;
  guint total = 0;

  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      guint amount = (guint) measure (record, i, side, kind);

      total = is_sum ? total + amount : MAX (total, amount);
    }

  return total;
}

static void
check_highlight (const YutRecord *record, guint side, const YutHighlight *highlight)
{
  static const char *const phrases[YUT_N_HIGHLIGHT_KINDS] = {
    "came back", "captured",  "trap",     "twin",        "turn",
    "stack",     "Yut or Mo", "shortcut", "still to go", "home",
  };
  const YutSetup *setup = yut_record_get_setup (record);
  g_autofree char *text = yut_ending_words_highlight (highlight, setup, side);
  g_autofree char *name = yut_words_side (setup, side);
  guint amount = recount (record, side, highlight->kind);
  gboolean is_most = TRUE;

  for (guint other = 0; other < setup->n_sides; other++)
    is_most &= other == side || recount (record, other, highlight->kind) < amount;

  g_assert_cmpuint (amount, >, 0);
  g_assert_true (g_str_has_prefix (text, name));
  g_assert_nonnull (strstr (text, phrases[highlight->kind]));
  g_assert_cmpint (highlight->is_most, ==, is_most);
  g_assert_true (is_most || !g_regex_match_simple ("most|longest|biggest", text, 0, 0));
  if (highlight->kind != YUT_HIGHLIGHT_WON)
    g_assert_cmpuint (g_ascii_strtoull (strpbrk (text + strlen (name), "0123456789"), NULL, 10), ==,
                      amount);
}

static void
test_every_fact_is_true (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint seen = 0;

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_auto (YutSetup) setup =
          game % 2 == 0 ? yut_test_random_setup (rand) : yut_test_random_party (rand);
      g_autoptr (YutRecord) record = yut_record_new (&setup, game, NULL);
      YutHighlight highlights[YUT_MAX_SIDES];
      guint used = 0;
      guint shared = 0;

      while (yut_record_get_phase (record) != YUT_PHASE_OVER)
        yut_test_step (record, rand);

      yut_highlights_choose (record, highlights);
      for (guint side = 0; side < setup.n_sides; side++)
        {
          check_highlight (record, side, &highlights[side]);
          shared |= used & (1U << highlights[side].kind);
          used |= 1U << highlights[side].kind;
        }
      seen |= used;

      /* A side shares a kind only if it has next to nothing of any that is free. */
      for (guint side = 0; side < setup.n_sides; side++)
        for (YutHighlightKind kind = YUT_HIGHLIGHT_CAPTURES; kind < YUT_N_HIGHLIGHT_KINDS; kind++)
          if ((shared & (1U << highlights[side].kind)) != 0 && (used & (1U << kind)) == 0)
            g_assert_cmpuint (recount (record, side, kind), <, 2);
    }

  g_assert_cmphex (seen, ==, (1U << YUT_N_HIGHLIGHT_KINDS) - 1);
}

static void
test_a_game_without_events (void)
{
  g_autoptr (YutRecord) record = yut_test_record_new ("classic h/20/19 1 - 0", YUT_PLAYER_PERSON);
  YutHighlight highlights[YUT_MAX_SIDES];

  yut_highlights_choose (record, highlights);
  g_assert_cmpint (highlights[0].kind, ==, YUT_HIGHLIGHT_WON);
  g_assert_cmpint (highlights[1].kind, ==, YUT_HIGHLIGHT_STEPS_LEFT);
  g_assert_cmpuint (highlights[1].amount, ==, 1);
  g_assert_cmpuint (highlights[2].amount, ==, 2);
}

static void
test_only_a_lone_person_is_you (void)
{
  static const struct
  {
    const char *position;
    YutPlayerKind others;
    const char *expected;
  } cases[] = {
    { "classic h/y 1 - 0", YUT_PLAYER_CASUAL, "You win!" },
    { "classic h/y/y/y 1 - 0", YUT_PLAYER_CASUAL, "You win!" },
    { "classic y/h 2 - 0", YUT_PLAYER_CASUAL, "Blue wins!" },
    { "classic h/y 1 - 0", YUT_PLAYER_PERSON, "Red wins!" },
    { "classic,teams=yes h/y 1 - 0", YUT_PLAYER_CASUAL, "Red Team wins!" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutRecord) record = yut_test_record_new (cases[i].position, cases[i].others);
      g_autofree char *text = yut_narrate_winner (record);

      g_assert_cmpstr (text, ==, cases[i].expected);
    }
}

static void
test_members_are_named_in_full (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  g_autofree char *name = g_strnfill (100, 'a');
  g_autofree char *expected = g_strconcat ("Blue 1 and ", name, NULL);
  g_autofree char *english = NULL;
  g_autofree char *korean = NULL;
  g_auto (YutSetup) setup = { 0 };

  yut_setup_init (&setup, &rules, 3);
  g_assert_null (yut_ending_words_members (&setup, 1));

  yut_setup_change_table (&setup, 3, TRUE);
  yut_setup_set_name (&setup, 4, name);
  english = yut_ending_words_members (&setup, 1);
  yut_language_set ("ko");
  korean = yut_ending_words_members (&setup, 0);
  yut_language_set ("en");

  g_assert_cmpstr (english, ==, expected);
  g_assert_cmpstr (korean, ==, "빨강 1과 빨강 2");
}

/* Takes @text. */
static void
assert_is (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_a_large_team_is_named (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  g_auto (YutSetup) setup = { 0 };

  yut_setup_init (&setup, &rules, 2);
  yut_setup_set_team_sizes (&setup, 2, (guint[]){ 4, 1 });
  yut_setup_set_name (&setup, yut_setup_player (&setup, 0, 2), "Mina");
  yut_setup_set_team_name (&setup, 1, "Bears");
  assert_is (yut_ending_words_members (&setup, 0), "Red 1, Red 2, Mina and Red 4");
  assert_is (yut_ending_words_members (&setup, 1), "Blue");
}

static void
test_an_account_is_told_in_sentences (void)
{
  yut_language_set ("en");
  assert_is (yut_coach_words_luck (0.334), "Lucky throws added 33%.");
  assert_is (yut_coach_words_luck (-0.12), "Unlucky throws took away 12%.");
  assert_is (yut_coach_words_own_moves (-0.004), "Own choices cost nothing.");
  assert_is (yut_coach_words_own_moves (-0.006), "Own choices took away 1%.");
  assert_is (yut_coach_words_other_moves (0.05), "The others’ choices added 5%.");
}

int
main (int argc, char **argv)
{
  yut_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ending/every-fact-is-true", test_every_fact_is_true);
  g_test_add_func ("/ending/a-game-without-events", test_a_game_without_events);
  g_test_add_func ("/ending/only-a-lone-person-is-you", test_only_a_lone_person_is_you);
  g_test_add_func ("/ending/members-are-named-in-full", test_members_are_named_in_full);
  g_test_add_func ("/ending/an-account-is-told-in-sentences", test_an_account_is_told_in_sentences);
  g_test_add_func ("/ending/a-large-team-is-named", test_a_large_team_is_named);
  return g_test_run ();
}
