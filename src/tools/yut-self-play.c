#include "yut-self-play.h"

#include "yut-computer.h"
#include "yut-learning.h"

/* Games are played in turns, so that neighbouring lessons have little in common. */
#define N_TABLES 64
#define N_REPORTS 20
#define SEARCH_MEMORY 1000

#define FIRST_RATE 0.06
#define LAST_RATE 0.0001
#define EXPLORATION 0.1

/* A few games are played carelessly, to meet the positions that people get into. */
#define CARELESS_TABLES 8
#define CARELESS_EXPLORATION 0.5

typedef struct
{
  YutRules rules;
  YutPosition position;
} Table;

static guint
pick (GRand *rand, guint min, guint max)
{
  return g_rand_int_range (rand, (gint32) min, (gint32) max + 1);
}

static YutRules
pick_rules (const YutNetworkInfo *info, GRand *rand)
{
  YutRules rules;

  if (info->preset != YUT_ANY_RULES)
    return yut_rules_for_preset (info->preset);

  /* Half the time, a preset that this network has to play itself. */
  rules = yut_rules_for_preset (pick (rand, 0, YUT_N_PRESETS - 1));
  if (yut_networks_find (&rules, info->most_sides) == info && g_rand_boolean (rand))
    return rules;

  for (YutOption option = 0; option < YUT_FIRST_PARTY_OPTION; option++)
    if (yut_networks_know_option (option) && pick (rand, 1, 3) == 1)
      yut_rules_set_option (
          &rules, option,
          pick (rand, yut_option_info (option)->min, yut_option_info (option)->max));

  return rules;
}

static Table
lay_table (const YutNetworkInfo *info, GRand *rand)
{
  YutRules rules = pick_rules (info, rand);
  guint n_sides = info->most_sides == 2 ? 2 : pick (rand, 3, info->most_sides);
  guint n_pieces = pick (rand, 1, 8) == 1 ? pick (rand, 1, YUT_MAX_PIECES)
                                          : yut_rules_usual_pieces (&rules, n_sides);

  return (Table){ rules, yut_position_start (n_sides, n_pieces) };
}

/* The backup has just seen these positions, so this asks the network nothing new. */
static YutPosition
move_best (YutSearch *search, const Table *table, const YutMoveList *list)
{
  guint side = yut_position_side (&table->position);
  YutPosition best = table->position;
  float best_chance = -1;

  for (guint i = 0; i < list->length; i++)
    {
      YutPosition next = yut_position_after_move (&table->position, &table->rules, list->moves[i]);
      float chance = yut_search_weigh (search, &next, 0).sides[side];

      if (chance > best_chance)
        {
          best_chance = chance;
          best = next;
        }
    }

  return best;
}

static void
play_to_next_throw (
    YutSearch *search, Table *table, YutThrow result, double exploration, GRand *rand)
{
  table->position = yut_position_after_throw (&table->position, &table->rules, result);

  while (yut_position_phase (&table->position, &table->rules) == YUT_PHASE_MOVE)
    {
      YutMoveList list;

      yut_position_list_moves (&table->position, &table->rules, &list);
      if (g_rand_double (rand) < exploration)
        table->position = yut_position_after_move (&table->position, &table->rules,
                                                   list.moves[pick (rand, 0, list.length - 1)]);
      else
        table->position = move_best (search, table, &list);
    }
}

YutNetwork *
yut_self_play_train (const YutNetworkInfo *info,
                     guint64 n_backups,
                     guint64 seed,
                     YutProgressFunc report)
{
  g_autoptr (GRand) rand = yut_computer_rand_new (seed, g_str_hash (info->name));
  g_autoptr (YutSearch) search = yut_search_new (SEARCH_MEMORY);
  YutNetwork *network = yut_learning_new_network (rand);
  guint64 between_reports = MAX (n_backups / N_REPORTS, 1);
  Table tables[N_TABLES] = { 0 };
  double surprise = 0;

  for (guint64 i = 0; i < n_backups; i++)
    {
      double left = 1 - (double) i / (double) n_backups;
      Table *table = &tables[i % N_TABLES];
      YutPosition position;
      YutChances target;

      if (yut_position_phase (&table->position, &table->rules) == YUT_PHASE_OVER)
        *table = lay_table (info, rand);

      position = table->position;
      yut_search_start (search, network, &table->rules, position.n_sides);
      target = yut_search_weigh (search, &position, YUT_ONE_THROW);
      play_to_next_throw (search, table, yut_throw_from_seed (&table->rules, seed, i),
                          i % N_TABLES < CARELESS_TABLES ? CARELESS_EXPLORATION : EXPLORATION,
                          rand);
      surprise += yut_learning_step (network, &position, &table->rules, target,
                                     (float) (LAST_RATE + (FIRST_RATE - LAST_RATE) * left));

      if ((i + 1) % between_reports == 0)
        {
          report (info, (double) (i + 1) / (double) n_backups, surprise / (double) between_reports);
          surprise = 0;
        }
    }

  return network;
}
