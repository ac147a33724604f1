#include <math.h>

#include "yut-computer.h"
#include "yut-contest.h"
#include "yut-exact.h"
#include "yut-judge.h"
#include "yut-networks.h"
#include "yut-notation.h"
#include "yut-test-support.h"

static YutPosition
after_choice (const char *notation, YutPlayerKind level, GRand *rand)
{
  YutPosition position;
  YutRules rules;

  g_assert_true (yut_notation_parse (notation, &rules, &position, NULL));

  return yut_position_after_move (&position, &rules,
                                  yut_computer_choose (level, &position, &rules, rand, NULL));
}

static void
test_strong_is_near_perfect (void)
{
  g_autoptr (GArray) choices = yut_exact_load ();
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  double error = 0;
  double loss = 0;

  for (guint i = 0; i < choices->len; i++)
    {
      const YutExactChoice *choice = &g_array_index (choices, YutExactChoice, i);

      loss += choice->best
              - yut_exact_chance_after (
                  choice,
                  yut_computer_choose (YUT_PLAYER_STRONG, &choice->position, &rules, NULL, NULL));
      error +=
          fabs (choice->best
                - yut_judge_position (&choice->position, &rules, YUT_EFFORT_GLANCE, NULL).sides[0]);
    }

  g_assert_cmpfloat (50 - 100 * loss / YUT_EXACT_GAMES / 2, >=, 49.7);
  g_assert_cmpfloat (100 * error / choices->len, <=, 1);
}

static void
test_each_level_beats_the_one_below (void)
{
  static const YutPlayerKind ladder[] = { YUT_PLAYER_RANDOM, YUT_PLAYER_BEGINNER, YUT_PLAYER_SCORER,
                                          YUT_PLAYER_CASUAL, YUT_PLAYER_STRONG };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 1; i < G_N_ELEMENTS (ladder); i++)
    {
      YutContest match = { .rules = yut_rules_for_preset (YUT_PRESET_FAMILY),
                           .levels = { ladder[i], ladder[i - 1] },
                           .n_levels = 2 };

      while (match.n_games < (ladder[i] == YUT_PLAYER_STRONG ? 100 : 600))
        yut_contest_play_game (&match, rand);
      g_assert_cmpfloat (yut_contest_get_share (&match, 0).low, >, 0.5);
    }
}

static void
test_no_level_misses_a_win (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (YutPlayerKind level = YUT_PLAYER_BEGINNER; level < YUT_N_PLAYER_KINDS; level++)
    for (guint i = 0; i < 50; i++)
      {
        YutPosition after = after_choice ("family 18,h/y,19 1 do,geol 0", level, rand);

        g_assert_true (yut_side_has_won (&after.sides[0]));
      }
}

static void
test_held_throws_are_planned (void)
{
  /* Only Do first reaches the diagonal, where Yut captures the stack. */
  YutPosition after =
      after_choice ("family y,y,y,9/28+28+28,h 1 do,yut 0", YUT_PLAYER_STRONG, NULL);

  yut_test_assert_position (&after, "y,y,y,10/28+28+28,h 1 yut 0");
}

static void
test_many_held_throws (void)
{
  YutPosition position;
  YutRules rules;
  YutChances chances;

  g_assert_true (
      yut_notation_parse ("family,shortcuts=optional,stacking=optional y,1,5,10/y,y,3,7 1 do 0",
                          &rules, &position, NULL));
  memset (position.held, 5, sizeof position.held);
  chances = yut_judge_position (&position, &rules, YUT_EFFORT_FULL, NULL);
  g_assert_cmpfloat (chances.sides[0], >, 0.95);
}

static void
test_any_table (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint game = 0; game < 150; game++)
    {
      g_auto (YutSetup) setup = yut_test_random_setup (rand);
      g_autoptr (YutRecord) record = yut_record_new (&setup, game, NULL);
      YutPlayerKind level = YUT_PLAYER_BEGINNER + game % 4;
      YutChances chances;
      double total = 0;

      for (int i = g_rand_int_range (rand, 0, 80);
           yut_record_get_phase (record) != YUT_PHASE_OVER
           && (i > 0 || yut_record_get_phase (record) != YUT_PHASE_MOVE);
           i--)
        yut_test_step (record, rand);

      chances = yut_judge_position (yut_record_get_position (record), &setup.rules,
                                    YUT_EFFORT_QUICK, NULL);
      for (guint side = 0; side < setup.n_sides; side++)
        {
          g_assert_cmpfloat (chances.sides[side], >=, 0);
          total += chances.sides[side];
        }
      g_assert_cmpfloat_with_epsilon (total, 1, 1e-4);

      if (yut_record_get_phase (record) == YUT_PHASE_MOVE)
        g_assert_true (yut_record_add_move (
            record,
            yut_computer_choose (level, yut_record_get_position (record), &setup.rules, rand, NULL),
            NULL));
    }
}

static void
test_networks_go_by_the_options (void)
{
  static const char *const cases[][2] = {
    { "classic,teams=yes", "classic-two" },
    { "classic,banking=yes,backdo=yes,flat=60", "family-two" },
    { "family,nak=1", "any-two" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      YutRules rules;

      g_assert_true (yut_rules_parse (cases[i][0], &rules, NULL));
      g_assert_cmpstr (yut_networks_find (&rules, 2)->name, ==, cases[i][1]);
    }
}

static gboolean
look_alike (const YutRules *a, const YutRules *b)
{
  YutInputs inputs[2] = { 0 };

  yut_inputs_for_table (&inputs[0], a, 2);
  yut_inputs_for_table (&inputs[1], b, 2);

  return memcmp (inputs[0].on, inputs[1].on, sizeof inputs[0].on) == 0;
}

static void
test_unknown_options_keep_the_network (void)
{
  for (YutOption option = 0; option < YUT_N_OPTIONS; option++)
    for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
      {
        const YutOptionInfo *info = yut_option_info (option);
        YutRules usual = yut_rules_for_preset (preset);
        gboolean has_inputs = FALSE;
        gboolean has_a_say = FALSE;

        for (guint value = info->min; value <= MIN (info->max, 100); value++)
          {
            YutRules changed = usual;

            yut_rules_set_option (&changed, option, value);
            has_inputs |= !look_alike (&usual, &changed);
            for (guint n_sides = 2; n_sides <= YUT_MAX_SIDES; n_sides++)
              has_a_say |=
                  yut_networks_find (&changed, n_sides) != yut_networks_find (&usual, n_sides);
          }

        g_assert_cmpint (yut_networks_know_option (option), ==, has_inputs);
        g_assert_cmpint (has_a_say, ==, has_inputs);
      }
}

static void
test_search_can_be_cancelled (void)
{
  g_autoptr (YutSearch) search = yut_search_new (1000);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  YutPosition position = yut_position_start (2, 4);

  yut_search_start (search, yut_networks_get (yut_networks_find (&rules, 2)), &rules, 2);
  yut_search_limit (search, G_MAXUINT, cancellable);
  g_cancellable_cancel (cancellable);
  yut_search_weigh (search, &position, 200);

  g_assert_true (yut_search_gave_up (search));
  g_assert_cmpuint (yut_search_count_nodes (search), <=, 1024);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/levels/strong-is-near-perfect", test_strong_is_near_perfect);
  g_test_add_func ("/levels/each-level-beats-the-one-below", test_each_level_beats_the_one_below);
  g_test_add_func ("/levels/no-level-misses-a-win", test_no_level_misses_a_win);
  g_test_add_func ("/levels/held-throws-are-planned", test_held_throws_are_planned);
  g_test_add_func ("/levels/many-held-throws", test_many_held_throws);
  g_test_add_func ("/levels/any-table", test_any_table);
  g_test_add_func ("/levels/networks-go-by-the-options", test_networks_go_by_the_options);
  g_test_add_func ("/levels/unknown-options-keep-the-network",
                   test_unknown_options_keep_the_network);
  g_test_add_func ("/levels/search-can-be-cancelled", test_search_can_be_cancelled);

  return g_test_run ();
}
