/* How well each level plays. */

#include <math.h>
#include <stdio.h>

#include "yut-bench.h"
#include "yut-computer.h"
#include "yut-contest.h"
#include "yut-exact.h"
#include "yut-networks.h"

#define FAMILY_GAMES 10000
#define LADDER_GAMES 1200
#define DIFFERENCES 100
#define REFEREE_NODES 300000

static YutShare
play_match (const YutBenchTable *table, YutPlayerKind one, YutPlayerKind others, guint games)
{
  g_autoptr (GRand) rand = yut_computer_rand_new (1, 0);
  YutContest match = { .rules = yut_bench_rules (table),
                       .levels = { one, others, others, others },
                       .n_levels = table->n_sides,
                       .seed = 1 };

  while (match.n_games < games)
    yut_contest_play_game (&match, rand);

  return yut_contest_get_share (&match, 0);
}

static void
print_share (YutPlayerKind level, YutShare share)
{
  printf ("  %s %.1f [%.1f, %.1f]", yut_player_kind_keys[level], 100 * share.share, 100 * share.low,
          100 * share.high);
}

/* What @move is worth over @other, searched to one depth, as deep as the referee can afford. */
static double
referee (const YutPosition *position, const YutRules *rules, YutMove move, YutMove other)
{
  g_autoptr (YutSearch) search = yut_search_new (REFEREE_NODES);
  YutPosition after = yut_position_after_move (position, rules, move);
  YutPosition after_other = yut_position_after_move (position, rules, other);
  guint side = yut_position_side (position);
  double gain = 0;

  yut_search_start (search, yut_networks_get (yut_networks_find (rules, position->n_sides)), rules,
                    position->n_sides);
  for (int depth = YUT_ONE_THROW; depth < 80 && yut_search_count_nodes (search) < REFEREE_NODES;
       depth += 2)
    gain = yut_search_weigh (search, &after, depth).sides[side]
           - yut_search_weigh (search, &after_other, depth).sides[side];

  return gain;
}

typedef struct
{
  guint n_moves;
  guint n_differences;
  double sum;
  double squares;
} Gains;

static YutMove
compare_levels (const YutPosition *position, const YutRules *rules, gpointer data)
{
  YutMove master = yut_computer_choose (YUT_PLAYER_MASTER, position, rules, NULL, NULL);
  YutMove strong = yut_computer_choose (YUT_PLAYER_STRONG, position, rules, NULL, NULL);
  Gains *gains = data;

  gains->n_moves++;
  if (!yut_move_equal (master, strong))
    {
      double gain = 100 * referee (position, rules, master, strong);

      gains->n_differences++;
      gains->sum += gain;
      gains->squares += gain * gain;
    }

  return master;
}

void
yut_bench_exact (void)
{
  g_autoptr (GArray) choices = yut_exact_load ();
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  double error = 0;

  for (YutPlayerKind level = YUT_PLAYER_RANDOM; level < YUT_N_PLAYER_KINDS; level++)
    {
      g_autoptr (GRand) rand = yut_computer_rand_new (1, 0);
      double loss = 0;

      for (guint i = 0; i < choices->len; i++)
        {
          const YutExactChoice *choice = &g_array_index (choices, YutExactChoice, i);

          loss += choice->best
                  - yut_exact_chance_after (
                      choice, yut_computer_choose (level, &choice->position, &rules, rand, NULL));
        }

      /* The rows hold both players' choices. The estimate holds only for small losses. */
      loss = 100 * loss / YUT_EXACT_GAMES / 2;
      printf ("  %-9s gives away %6.3f points a game", yut_player_kind_keys[level], loss);
      printf (level >= YUT_PLAYER_STRONG ? ", so wins %.2f %%\n" : "\n", 50 - loss);
    }

  for (guint i = 0; i < choices->len; i++)
    {
      const YutExactChoice *choice = &g_array_index (choices, YutExactChoice, i);

      error += fabs (yut_judge_position (&choice->position, &rules, YUT_EFFORT_FULL, NULL).sides[0]
                     - choice->best);
    }

  printf ("  win chance off by %.2f points, over %u positions\n", 100 * error / choices->len,
          choices->len);
}

void
yut_bench_family (void)
{
  for (YutPlayerKind level = YUT_PLAYER_BEGINNER; level < YUT_N_PLAYER_KINDS; level++)
    {
      print_share (level, play_match (&(YutBenchTable){ "family", 2 }, level, YUT_PLAYER_SCORER,
                                      FAMILY_GAMES));
      printf (" in %u games\n", FAMILY_GAMES);
    }
}

void
yut_bench_party (void)
{
  static const YutBenchTable tables[] = {
    { "family,trap=29,twin=23,emptyback=do", 2 },
    { "family,trap=29,twin=23,emptyback=do,places=yes", 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      yut_bench_print_table (&tables[i]);
      print_share (YUT_PLAYER_STRONG,
                   play_match (&tables[i], YUT_PLAYER_STRONG, YUT_PLAYER_CASUAL, LADDER_GAMES));
      puts ("");
      yut_bench_time_at (&tables[i]);
    }
}

void
yut_bench_ladder (void)
{
  for (const YutBenchTable *table = yut_bench_tables; table->rules != NULL; table++)
    {
      yut_bench_print_table (table);
      printf ("  even %.1f", 100.0 / table->n_sides);
      for (YutPlayerKind level = YUT_PLAYER_BEGINNER; level <= YUT_PLAYER_STRONG; level++)
        print_share (level,
                     play_match (table, level,
                                 level == YUT_PLAYER_BEGINNER ? YUT_PLAYER_RANDOM : level - 1,
                                 LADDER_GAMES));
      puts ("");
    }
}

void
yut_bench_master (void)
{
  for (const YutBenchTable *table = yut_bench_tables; table->rules != NULL; table++)
    {
      Gains gains = { 0 };
      double mean;

      for (guint game = 0; gains.n_differences < DIFFERENCES; game++)
        yut_bench_play (table, game, compare_levels, &gains, NULL);

      mean = gains.sum / gains.n_differences;
      yut_bench_print_table (table);
      printf (
          "  %.3f ± %.3f, in %u of %u moves\n", mean,
          1.96 * sqrt ((gains.squares / gains.n_differences - mean * mean) / gains.n_differences),
          gains.n_differences, gains.n_moves);
    }
}
