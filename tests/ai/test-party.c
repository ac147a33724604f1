/* The computer under party rules. */

#include "yut-analysis.h"
#include "yut-computer.h"
#include "yut-contest.h"
#include "yut-notation.h"
#include "yut-test-support.h"

#define N_GAMES 40

static void
assert_every_level_plays (const char *notation, const char *expected)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  YutPosition position;
  YutRules rules;

  g_assert_true (yut_notation_parse (notation, &rules, &position, NULL));
  for (YutPlayerKind level = YUT_PLAYER_SCORER; level < YUT_N_PLAYER_KINDS; level++)
    {
      YutPosition after = yut_position_after_move (
          &position, &rules, yut_computer_choose (level, &position, &rules, rand, NULL));

      yut_test_assert_position (&after, expected);
    }
}

static void
test_traps_and_twins (void)
{
  assert_every_level_plays ("classic,trap=29 y,28+28,h/y,y,y,h 1 do 0", "1,28+28,h/y,y,y,h 2 - 1");
  assert_every_level_plays ("classic,twin=18 y,y,17,h/y,y,y,h 1 do 0", "y,18+18,h/y,y,y,h 2 - 1");
}

static YutChances
judge (const char *notation)
{
  YutPosition position;
  YutRules rules;

  g_assert_true (yut_notation_parse (notation, &rules, &position, NULL));

  return yut_judge_position (&position, &rules, YUT_EFFORT_QUICK, NULL);
}

static void
test_second_place_is_a_race_of_its_own (void)
{
  YutChances two = judge ("family y,5,h/y,y,12 2 - 1");
  YutChances three = judge ("family,places=yes,teams=yes y,5,h/h,h,h/y,y,12 6 - 1");
  YutChances over = judge ("family,places=yes h/h/3 2 - 0");

  g_assert_cmpfloat (three.sides[0], ==, two.sides[0]);
  g_assert_cmpfloat (three.sides[1], ==, 0);
  g_assert_cmpfloat (three.sides[2], ==, two.sides[1]);
  g_assert_cmpfloat (over.sides[0] + over.sides[1], ==, 0);
  g_assert_cmpfloat (over.sides[2], ==, 1);

  /* Going home with Gae, and the last piece with Do, takes second place at once. */
  g_assert_cmpfloat (judge ("family,places=yes h,h/19,20/y,29 2 do,gae 0").sides[1], ==, 1);
}

static void
test_a_match_counts_first_places (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  YutContest matches[2];

  for (guint i = 0; i < 2; i++)
    {
      matches[i] =
          (YutContest){ .rules = yut_rules_for_preset (YUT_PRESET_FAMILY),
                        .n_levels = 3,
                        .levels = { YUT_PLAYER_SCORER, YUT_PLAYER_SCORER, YUT_PLAYER_SCORER } };
      matches[i].rules.places = i == 1;
      while (matches[i].n_games < N_GAMES)
        yut_contest_play_game (&matches[i], rand);
    }

  g_assert_cmpmem (matches[0].wins, sizeof matches[0].wins, matches[1].wins,
                   sizeof matches[1].wins);
}

static void
test_any_party (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_auto (YutSetup) setup = yut_test_random_party (rand);
      g_autoptr (YutRecord) record = yut_record_new (&setup, game, NULL);

      while (yut_record_get_winner (record) == YUT_NO_SIDE)
        {
          const YutPosition *position = yut_record_get_position (record);
          YutChances chances = yut_judge_position (position, &setup.rules, YUT_EFFORT_GLANCE, NULL);
          float total = 0;

          for (guint side = 0; side < setup.n_sides; side++)
            total += yut_record_get_place (record, side) == 0 ? chances.sides[side] : 0;
          g_assert_cmpfloat_with_epsilon (total, 1, 0.001);

          if (yut_record_get_phase (record) == YUT_PHASE_THROW)
            yut_test_step (record, rand);
          else
            g_assert_true (
                yut_record_add_move (record,
                                     yut_computer_choose (YUT_PLAYER_BEGINNER + game % 2, position,
                                                          &setup.rules, rand, NULL),
                                     NULL));
        }
    }
}

static void
test_the_account_ends_with_first_place (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (YutRecord) record =
      yut_test_record_new ("classic,places=yes 17/18/19 1 - 1", YUT_PLAYER_PERSON);
  g_autoptr (GArray) findings = g_array_new (FALSE, FALSE, sizeof (YutFinding));

  while (yut_record_get_winner (record) == YUT_NO_SIDE)
    yut_test_step (record, rand);
  for (guint i = 0; i <= yut_record_get_length (record); i++)
    {
      YutFinding finding = yut_analysis_find (record, i, NULL);

      g_array_append_val (findings, finding);
    }

  g_assert_cmpuint (yut_analysis_count_to_first_place (record), <, yut_record_get_length (record));
  for (int side = 0; side < 3; side++)
    g_assert_cmpfloat (
        yut_analysis_account (record, &g_array_index (findings, YutFinding, 0), side).end, ==,
        side == yut_record_get_winner (record));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/party/traps-and-twins", test_traps_and_twins);
  g_test_add_func ("/party/second-place-is-a-race-of-its-own",
                   test_second_place_is_a_race_of_its_own);
  g_test_add_func ("/party/a-match-counts-first-places", test_a_match_counts_first_places);
  g_test_add_func ("/party/any-party", test_any_party);
  g_test_add_func ("/party/the-account-ends-with-first-place",
                   test_the_account_ends_with_first_place);

  return g_test_run ();
}
