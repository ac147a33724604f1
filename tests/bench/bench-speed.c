/* How fast the computer thinks. */

#include <stdio.h>

#include "yut-bench.h"
#include "yut-computer.h"
#include "yut-danger.h"
#include "yut-exact.h"
#include "yut-hint.h"
#include "yut-networks.h"
#include "yut-test-support.h"

#define TIMED_MOVES 500
#define EVALUATOR_ROUNDS 200
#define HINTS_IN_PLAY 20
#define HINTS_IN_A_CROWD 5

typedef struct
{
  YutPlayerKind level;
  GArray *seconds;
} Stopwatch;

typedef struct
{
  double total;
  double worst;
} Times;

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

static gboolean
has_choice (const YutPosition *position, const YutRules *rules)
{
  YutMoveList list;

  yut_position_list_moves (position, rules, &list);

  return list.length > 1;
}

static void
add_time_since (Times *times, double start)
{
  double milliseconds = 1000 * (yut_test_clock () - start);

  times->total += milliseconds;
  times->worst = MAX (times->worst, milliseconds);
}

static void
time_advice (const YutPosition *positions, guint count, const YutRules *rules)
{
  Times hint = { 0 };
  Times risk = { 0 };

  for (guint i = 0; i < count; i++)
    {
      double start = yut_test_clock ();
      YutRisks risks;

      yut_hint_find (&positions[i], rules, NULL);
      add_time_since (&hint, start);

      start = yut_test_clock ();
      yut_danger_of_moves (&positions[i], rules, NULL, &risks);
      add_time_since (&risk, start);
    }

  printf ("  hint %5.1f %5.1f  risks %5.1f %5.1f\n", hint.total / count, hint.worst,
          risk.total / count, risk.worst);
}

/* One choice from each of so many games. */
static void
time_advice_in_play (const YutBenchTable *table, GRand *rand)
{
  YutRules rules = yut_bench_rules (table);
  YutPosition positions[HINTS_IN_PLAY];

  for (guint game = 0; game < HINTS_IN_PLAY; game++)
    {
      g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (YutPosition));

      yut_bench_play (table, game, yut_bench_glance, NULL, seen);
      do
        positions[game] = g_array_index (seen, YutPosition, g_rand_int (rand) % seen->len);
      while (!has_choice (&positions[game], &rules));
    }

  yut_bench_print_table (table);
  time_advice (positions, HINTS_IN_PLAY, &rules);
}

/* Sixteen pieces, each on a point of its own. */
static YutPosition
make_crowd (guint n_held, GRand *rand)
{
  YutPosition position = { .n_sides = YUT_MAX_SIDES };

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    while (position.sides[side].n_groups < YUT_MAX_PIECES)
      {
        YutPoint point = g_rand_int_range (rand, 1, YUT_N_POINTS + 1);

        if (point != YUT_START_CORNER && yut_position_side_at (&position, point) == YUT_NO_SIDE)
          yut_side_add (&position.sides[side], (YutGroup){ yut_place_at (point), 1 });
      }

  for (guint i = 0; i < n_held; i++)
    position.held[g_rand_int_range (rand, 0, YUT_N_HELD_THROWS)]++;

  return position;
}

static void
time_advice_in_a_crowd (const YutBenchTable *table, guint n_held, GRand *rand)
{
  YutRules rules = yut_bench_rules (table);
  YutPosition positions[HINTS_IN_A_CROWD];

  for (guint i = 0; i < HINTS_IN_A_CROWD; i++)
    do
      positions[i] = make_crowd (n_held, rand);
    while (!has_choice (&positions[i], &rules));

  printf ("    crowded, %2u held      ", n_held);
  time_advice (positions, HINTS_IN_A_CROWD, &rules);
}

void
yut_bench_hint (void)
{
  static const YutBenchTable hostile[] = {
    { "family,shortcuts=optional,stacking=optional,capture=always,flat=70", YUT_MAX_SIDES },
    { "exact,stacking=optional,capture=always,banking=yes,backdo=yes,nak=5", YUT_MAX_SIDES },
  };
  static const guint held[] = { 1, 3, 5, 12, YUT_MAX_THROWS - 1 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const YutBenchTable *table = yut_bench_tables; table->rules != NULL; table++)
    time_advice_in_play (table, rand);

  for (guint i = 0; i < G_N_ELEMENTS (hostile); i++)
    {
      time_advice_in_play (&hostile[i], rand);
      for (guint j = 0; j < G_N_ELEMENTS (held); j++)
        time_advice_in_a_crowd (&hostile[i], held[j], rand);
    }
}

void
yut_bench_time_at (const YutBenchTable *table)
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

void
yut_bench_time (void)
{
  for (const YutBenchTable *table = yut_bench_tables; table->rules != NULL; table++)
    yut_bench_time_at (table);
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
