/* bench-computer [PART…] measures the computer's play. All but the times repeat exactly. */

#include <stdio.h>

#include "yut-bench.h"

#define SEED 2026

const YutBenchTable yut_bench_tables[] = {
  { "classic", 2 }, { "exact", 2 },  { "exact", 3 },  { "exact", 4 },  { "nyout", 2 },
  { "nyout", 3 },   { "family", 2 }, { "family", 3 }, { "family", 4 },

  { NULL, 0 },
};

static const struct
{
  const char *name;
  const char *heading;
  void (*run) (void);
} parts[] = {
  { "exact", "Against perfect play in Classic", yut_bench_exact },
  { "time", "Milliseconds for a move with a choice: mean, 99th percentile", yut_bench_time },
  { "hint", "Milliseconds for a hint, and for a position's risks: mean, worst", yut_bench_hint },
  { "reasons", "Leads of 2 points or more that get no reason, and the reasons", yut_bench_reasons },
  { "fresh-reasons", "The same in games that the reasons were not chosen by",
    yut_bench_fresh_reasons },
  { "evaluator", "Nanoseconds for the network's answer", yut_bench_evaluator },
  { "calibration", "The worst tenth of the win chances in self-play", yut_bench_calibration },
  { "networks", "Share of wins without search, against the table's own network",
    yut_bench_networks },
  { "ladder", "One level among the level below: share of wins, 95 % interval", yut_bench_ladder },
  { "master", "Where master and strong differ: points that master gains, by a deeper search",
    yut_bench_master },
  { "family", "Against scorer under Family", yut_bench_family },
  { "party", "Under party rules: strong among casual, and milliseconds for a move",
    yut_bench_party },
};

YutRules
yut_bench_rules (const YutBenchTable *table)
{
  YutRules rules;

  g_assert_true (yut_rules_parse (table->rules, &rules, NULL));

  return rules;
}

void
yut_bench_print_table (const YutBenchTable *table)
{
  printf ("  %-16s %u sides", table->rules, table->n_sides);
}

guint
yut_bench_play (
    const YutBenchTable *table, guint number, YutBenchChooser choose, gpointer data, GArray *seen)
{
  YutRules rules = yut_bench_rules (table);
  YutPosition position =
      yut_position_start (table->n_sides, yut_rules_usual_pieces (&rules, table->n_sides));
  guint64 throw_index = (guint64) number << 32;

  while (yut_position_phase (&position, &rules) != YUT_PHASE_OVER)
    {
      if (seen != NULL)
        g_array_append_val (seen, position);

      if (yut_position_phase (&position, &rules) == YUT_PHASE_THROW)
        position = yut_position_after_throw (&position, &rules,
                                             yut_throw_from_seed (&rules, SEED, throw_index++));
      else
        position = yut_position_after_move (&position, &rules, choose (&position, &rules, data));
    }

  return yut_position_winner (&position);
}

YutMove
yut_bench_glance (const YutPosition *position, const YutRules *rules, gpointer data)
{
  YutRanking ranking;

  yut_judge_moves (position, rules, YUT_EFFORT_GLANCE, NULL, &ranking);

  return ranking.list.moves[ranking.best];
}

int
main (int argc, char **argv)
{
  int n_run = 0;

  setvbuf (stdout, NULL, _IOLBF, 0);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (argc == 1 || g_strv_contains ((const char *const *) argv + 1, parts[i].name))
      {
        printf ("%s: %s\n", parts[i].name, parts[i].heading);
        parts[i].run ();
        n_run++;
      }

  if (n_run >= argc - 1)
    return EXIT_SUCCESS;

  fputs ("error: the parts are", stderr);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    fprintf (stderr, " %s", parts[i].name);
  fputs ("\n", stderr);

  return EXIT_FAILURE;
}
