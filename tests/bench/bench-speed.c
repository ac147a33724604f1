/* How fast the computer thinks. */

#include <stdio.h>

#include "yut-bench.h"
#include "yut-computer.h"
#include "yut-exact.h"
#include "yut-networks.h"
#include "yut-test-support.h"

#define TIMED_MOVES 500
#define EVALUATOR_ROUNDS 200

typedef struct
{
  YutPlayerKind level;
  GArray *seconds;
} Stopwatch;

static YutMove
time_move (const YutPosition *position, const YutRules *rules, gpointer data)
{
  const Stopwatch *stopwatch = data;
  double start = yut_test_clock ();
  YutMove move = yut_computer_choose (stopwatch->level, position, rules, NULL, NULL);
  double seconds = yut_test_clock () - start;
  YutMoveList list;

  yut_position_list_moves (position, rules, &list);
  if (list.length > 1)
    g_array_append_val (stopwatch->seconds, seconds);

  return move;
}

static double
time_evaluator (typeof (yut_network_evaluate) *evaluate, const GArray *choices)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  const YutNetwork *network = yut_networks_get (yut_networks_find (&rules, 2));
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (YutInputs));
  YutActivations activations;
  YutFirstLayer shared;
  YutInputs one;
  double start;

  yut_inputs_for_table (&one, &rules, 2);
  yut_network_prepare (network, &one, &shared);
  for (guint i = 0; i < choices->len; i++)
    {
      yut_inputs_for_position (&one, &g_array_index (choices, YutExactChoice, i).position);
      g_array_append_val (inputs, one);
    }

  start = yut_test_clock ();
  for (guint round = 0; round < EVALUATOR_ROUNDS; round++)
    for (guint i = 0; i < inputs->len; i++)
      evaluate (network, &shared, &g_array_index (inputs, YutInputs, i), 2, &activations);

  return 1e9 * (yut_test_clock () - start) / EVALUATOR_ROUNDS / inputs->len;
}

void
yut_bench_time (void)
{
  for (const YutBenchTable *table = yut_bench_tables; table->rules != NULL; table++)
    {
      yut_bench_print_table (table);

      for (YutPlayerKind level = YUT_PLAYER_STRONG; level <= YUT_PLAYER_MASTER; level++)
        {
          g_autoptr (GArray) seconds = g_array_new (FALSE, FALSE, sizeof (double));
          double total = 0;

          for (guint game = 0; seconds->len < TIMED_MOVES; game++)
            yut_bench_play (table, game, time_move, &(Stopwatch){ level, seconds }, NULL);

          for (guint i = 0; i < seconds->len; i++)
            total += g_array_index (seconds, double, i);
          printf ("  %s %5.2f %6.2f", yut_player_kind_keys[level], 1000 * total / seconds->len,
                  1000 * yut_test_percentile (seconds, 99));
        }

      puts ("");
    }
}

void
yut_bench_evaluator (void)
{
  g_autoptr (GArray) choices = yut_exact_load ();
  double plain = time_evaluator (plain_yut_network_evaluate, choices);
  double vectorised = time_evaluator (yut_network_evaluate, choices);

  printf ("  vectorised %.0f, not vectorised %.0f: %.1f times as fast\n", vectorised, plain,
          plain / vectorised);
}
