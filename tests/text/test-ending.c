#include "yut-coach-words.h"
#include "yut-ending-words.h"
#include "yut-language.h"
#include "yut-narration.h"
#include "yut-test-support.h"
#include "yut-words.h"

#define N_GAMES 400

/* From the positions, rather than from what each move says that it did. */
static guint
recount (const YutRecord *record, guint player, YutAwardKind kind)
{
  guint total = 0;

  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      guint side = yut_position_side (&event->before);

      if (event->player != player)
        continue;
      if (kind == YUT_AWARD_BIG_THROWS)
        total += event->kind == YUT_EVENT_THROW
                 && (event->result == YUT_THROW_YUT || event->result == YUT_THROW_MO);
      if (kind == YUT_AWARD_PIECES_HOME)
        total += event->after.sides[side].home - event->before.sides[side].home;
      for (guint other = 0; kind == YUT_AWARD_CAPTURES && other < event->after.n_sides; other++)
        total +=
            other != side ? event->after.sides[other].yard - event->before.sides[other].yard : 0;
    }

  return total;
}

static void
check_award (const YutRecord *record, const YutAward *award)
{
  const YutSetup *setup = yut_record_get_setup (record);
  g_autofree char *text = yut_ending_words_feat (award, setup);
  g_autofree char *name = yut_words_player (setup, award->player);

  g_assert_true (g_str_has_prefix (text, name));
  g_assert_cmpuint (award->amount, >, 0);
  if (award->kind == YUT_AWARD_COMEBACK)
    g_assert_cmpint (yut_setup_side_of (setup, award->player), ==, yut_record_get_winner (record));
  if (award->kind == YUT_AWARD_COMEBACK || award->kind == YUT_AWARD_BAD_LUCK)
    return;

  g_assert_cmpuint (recount (record, award->player, award->kind), ==, award->amount);
  for (guint other = 0; other < YUT_MAX_PLAYERS; other++)
    g_assert_true (other == award->player || recount (record, other, award->kind) < award->amount);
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
      YutAward awards[YUT_MAX_AWARDS];

      while (yut_record_get_phase (record) != YUT_PHASE_OVER)
        yut_test_step (record, rand);
      for (guint i = yut_awards_choose (record, awards); i-- > 0;)
        {
          check_award (record, &awards[i]);
          seen |= 1U << awards[i].kind;
        }
    }

  g_assert_cmphex (seen, ==, (1U << YUT_N_AWARD_KINDS) - 1);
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

  yut_setup_set_team_sizes (&setup, 3, (const guint[]){ 2, 2, 2 });
  yut_setup_set_name (&setup, 4, name);
  english = yut_ending_words_members (&setup, 1);
  yut_language_set ("ko");
  korean = yut_ending_words_members (&setup, 0);
  yut_language_set ("en");

  g_assert_cmpstr (english, ==, expected);
  g_assert_cmpstr (korean, ==, "빨강 1, 빨강 2");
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
  assert_is (yut_coach_words_own_moves (-0.004), "Their own moves cost nothing.");
  assert_is (yut_coach_words_own_moves (-0.006), "Their own moves cost 1%.");
  assert_is (yut_coach_words_other_moves (0.05), "The others’ choices added 5%.");
}

int
main (int argc, char **argv)
{
  yut_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ending/every-fact-is-true", test_every_fact_is_true);
  g_test_add_func ("/ending/only-a-lone-person-is-you", test_only_a_lone_person_is_you);
  g_test_add_func ("/ending/members-are-named-in-full", test_members_are_named_in_full);
  g_test_add_func ("/ending/an-account-is-told-in-sentences", test_an_account_is_told_in_sentences);
  g_test_add_func ("/ending/a-large-team-is-named", test_a_large_team_is_named);
  return g_test_run ();
}
