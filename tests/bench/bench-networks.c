/* How good the networks' chances are, and how they compare with other ways to cover every table. */

#include <math.h>
#include <stdio.h>

#include "yut-bench.h"
#include "yut-contest.h"
#include "yut-networks.h"

#define CALIBRATION_GAMES 12000
#define SAMPLES_IN_A_GAME 5
#define COMPARISON_GAMES 6000

typedef struct
{
  guint count;
  double predicted;
  double happened;
} Tenth;

typedef struct
{
  guint side;
  /* NULL to judge three or four sides two at a time. */
  const YutNetwork *network;
} Challenger;

static void
sample_game (const YutBenchTable *table, guint game, GRand *rand, Tenth *tenths)
{
  g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (YutPosition));
  guint winner = yut_bench_play (table, game, yut_bench_glance, NULL, seen);
  YutRules rules = yut_bench_rules (table);
  /* The same share of every game: a fixed number would favour the short ones. */
  double share = SAMPLES_IN_A_GAME / (60.0 * table->n_sides);

  for (guint i = 0; i < seen->len; i++)
    if (g_rand_double (rand) < share)
      {
        YutChances chances = yut_judge_position (&g_array_index (seen, YutPosition, i), &rules,
                                                 YUT_EFFORT_QUICK, NULL);

        for (guint side = 0; side < table->n_sides; side++)
          {
            Tenth *tenth = &tenths[MIN ((guint) (10 * chances.sides[side]), 9)];

            tenth->count++;
            tenth->predicted += chances.sides[side];
            tenth->happened += side == winner;
          }
      }
}

/* The product of @side's chances against each other side alone. */
static double
weigh_in_pairs (const YutPosition *position, const YutRules *rules, guint side)
{
  double product = 1;

  for (guint other = 0; other < position->n_sides; other++)
    if (other != side)
      {
        YutPosition pair = *position;

        memset (pair.sides, 0, sizeof pair.sides);
        pair.sides[0] = position->sides[side];
        pair.sides[1] = position->sides[other];
        pair.n_sides = 2;
        pair.seat = yut_position_side (position) == side ? 0 : 1;
        product *= yut_judge_position (&pair, rules, YUT_EFFORT_GLANCE, NULL).sides[0];
      }

  return product;
}

static YutMove
choose_in_pairs (const YutPosition *position, const YutRules *rules)
{
  double best_value = -1;
  YutMoveList list;
  guint best = 0;

  yut_position_list_moves (position, rules, &list);
  for (guint i = 0; i < list.length; i++)
    {
      YutPosition next = yut_position_after_move (position, rules, list.moves[i]);
      double value = weigh_in_pairs (&next, rules, yut_position_side (position));

      if (value > best_value)
        {
          best_value = value;
          best = i;
        }
    }

  return list.moves[best];
}

static YutMove
challenge (const YutPosition *position, const YutRules *rules, gpointer data)
{
  const Challenger *challenger = data;
  YutRanking ranking;

  if (yut_position_side (position) != challenger->side)
    return yut_bench_glance (position, rules, NULL);
  if (challenger->network == NULL)
    return choose_in_pairs (position, rules);

  yut_judge_moves_with (challenger->network, position, rules, YUT_EFFORT_GLANCE, NULL, &ranking);

  return ranking.list.moves[ranking.best];
}

static void
print_challenge (const YutBenchTable *table, const char *name, const YutNetwork *network)
{
  YutContest match = { 0 };
  YutShare share;

  for (; match.n_games < COMPARISON_GAMES; match.n_games++)
    {
      Challenger challenger = { match.n_games % table->n_sides, network };

      match.wins[0] +=
          yut_bench_play (table, match.n_games, challenge, &challenger, NULL) == challenger.side;
    }

  share = yut_contest_get_share (&match, 0);
  printf ("  %s %.1f [%.1f, %.1f]", name, 100 * share.share, 100 * share.low, 100 * share.high);
}

void
yut_bench_calibration (void)
{
  for (const YutBenchTable *table = yut_bench_tables; table->rules != NULL; table++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (1);
      Tenth tenths[10] = { 0 };
      const Tenth *worst = tenths;

      for (guint game = 0; game < CALIBRATION_GAMES; game++)
        sample_game (table, game, rand, tenths);

      for (const Tenth *tenth = tenths; tenth < tenths + G_N_ELEMENTS (tenths); tenth++)
        if (fabs (tenth->predicted - tenth->happened) * worst->count
            > fabs (worst->predicted - worst->happened) * tenth->count)
          worst = tenth;

      yut_bench_print_table (table);
      printf ("  off by %.1f points: said %.1f, won %.1f, in %u samples\n",
              100 * fabs (worst->predicted - worst->happened) / worst->count,
              100 * worst->predicted / worst->count, 100 * worst->happened / worst->count,
              worst->count);
    }
}

void
yut_bench_networks (void)
{
  for (const YutBenchTable *table = yut_bench_tables; table->rules != NULL; table++)
    {
      YutRules rules = yut_bench_rules (table);
      const YutNetworkInfo *own = yut_networks_find (&rules, table->n_sides);
      const YutNetworkInfo *general = own;

      while (general->preset != YUT_ANY_RULES || general->most_sides != own->most_sides)
        general++;

      yut_bench_print_table (table);
      printf ("  even %.1f", 100.0 / table->n_sides);
      if (general != own)
        print_challenge (table, "rules as inputs", yut_networks_get (general));
      if (table->n_sides > 2)
        print_challenge (table, "in pairs", NULL);
      puts ("");
    }
}
