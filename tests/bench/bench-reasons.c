/* How often the coach has no reason to give for a clear lead. */

#include <stdio.h>

#include "yut-bench.h"
#include "yut-exact.h"
#include "yut-hint.h"

#define CLEAR_LEAD 0.02
#define GAMES 30

/* The reasons were chosen by the exact file and the first games. Never look at these to tune. */
#define FIRST_FRESH_GAME 7000

typedef struct
{
  guint n_choices;
  guint counts[YUT_N_REASONS];
} Tally;

static void
ask (Tally *tally, const YutPosition *position, const YutRules *rules)
{
  YutHint hint = yut_hint_find (position, rules, NULL);

  if (hint.lead >= CLEAR_LEAD)
    {
      tally->n_choices++;
      tally->counts[hint.comparison.reason]++;
    }
}

static void
print_tally (const Tally *tally)
{
  printf ("  %4.1f %% of %4u:", 100.0 * tally->counts[YUT_REASON_NONE] / tally->n_choices,
          tally->n_choices);
  for (YutReason reason = 0; reason < YUT_N_REASONS; reason++)
    if (tally->counts[reason] > 0)
      printf (" %s %u", yut_reason_to_string (reason), tally->counts[reason]);
  puts ("");
}

static void
ask_in_games (const YutBenchTable *table, guint first)
{
  g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (YutPosition));
  YutRules rules = yut_bench_rules (table);
  Tally tally = { 0 };

  for (guint game = first; game < first + GAMES; game++)
    yut_bench_play (table, game, yut_bench_glance, NULL, seen);
  for (guint i = 0; i < seen->len; i++)
    if (yut_position_phase (&g_array_index (seen, YutPosition, i), &rules) == YUT_PHASE_MOVE)
      ask (&tally, &g_array_index (seen, YutPosition, i), &rules);

  yut_bench_print_table (table);
  print_tally (&tally);
}

void
yut_bench_reasons (void)
{
  g_autoptr (GArray) choices = yut_exact_load ();
  YutRules classic = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  Tally tally = { 0 };

  for (guint i = 0; i < choices->len; i++)
    ask (&tally, &g_array_index (choices, YutExactChoice, i).position, &classic);
  printf ("  %-24s", "classic-exact.tsv");
  print_tally (&tally);

  ask_in_games (&(YutBenchTable){ "family", 2 }, 0);
}

void
yut_bench_fresh_reasons (void)
{
  for (const YutBenchTable *table = yut_bench_tables; table->rules != NULL; table++)
    ask_in_games (table, FIRST_FRESH_GAME);
}
