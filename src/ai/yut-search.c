#include "yut-search.h"

#include <math.h>

#include "yut-scorer.h"

/* Inside the tree, a move that looks this much worse than the best is not followed. */
#define MARGIN 0.012F

/* More held throws have too many orders to plan, so the first few are moved by rule of thumb. */
#define MOST_PLANNED_THROWS 4

#define NODES_BETWEEN_CHECKS 1024

typedef struct
{
  guint64 key;
  YutChances chances;
} Memory;

typedef struct
{
  YutThrow result;
  float chance;
  int cost;
} Outcome;

struct _YutSearch
{
  const YutNetwork *network;
  YutFirstLayer table_inputs;
  YutRules rules;
  Outcome outcomes[YUT_N_THROWS];
  guint n_outcomes;

  guint n_nodes;
  guint most_nodes;
  GCancellable *cancellable;
  gboolean gave_up;

  /* Part of every key, so that forgetting takes no time. */
  guint64 era;
  guint mask;
  Memory *memory;
};

static guint64
key_of (const YutSearch *self, const YutPosition *position, int depth)
{
  return yut_position_hash (position, self->era << 8 | depth);
}

static YutChances
ask_network (const YutSearch *self, const YutPosition *position)
{
  guint side = yut_position_side (position);
  YutChances chances = { 0 };
  YutActivations activations;
  YutInputs inputs;

  yut_inputs_for_position (&inputs, position);
  yut_network_evaluate (self->network, &self->table_inputs, &inputs, position->n_sides,
                        &activations);

  for (guint i = 0; i < position->n_sides; i++)
    {
      chances.sides[side] = activations.chances[i];
      side = side + 1 < position->n_sides ? side + 1 : 0;
    }

  return chances;
}

static YutChances
weigh_throws (YutSearch *self, const YutPosition *position, int depth)
{
  YutChances average = { 0 };

  for (const Outcome *outcome = self->outcomes; outcome < self->outcomes + self->n_outcomes;
       outcome++)
    {
      YutPosition next = yut_position_after_throw (position, &self->rules, outcome->result);
      YutChances chances = yut_search_weigh (self, &next, MAX (depth - outcome->cost, 0));

      for (guint side = 0; side < YUT_MAX_SIDES; side++)
        average.sides[side] += outcome->chance * chances.sides[side];
    }

  return average;
}

static YutChances
weigh_moves (YutSearch *self, const YutPosition *position, int depth)
{
  guint side = yut_position_side (position);
  YutChances best = { { -1, -1, -1, -1 } };
  float worth_following = 0;
  YutMoveList list;

  yut_position_list_moves (position, &self->rules, &list);
  if (yut_position_count_held (position) > MOST_PLANNED_THROWS)
    {
      list.moves[0] = yut_scorer_choose (position, &self->rules, &list);
      list.length = 1;
    }

  if (depth > 0 && list.length > 1)
    worth_following = yut_search_weigh (self, position, 0).sides[side] - MARGIN;

  for (guint i = 0; i < list.length; i++)
    {
      YutPosition next = yut_position_after_move (position, &self->rules, list.moves[i]);
      YutChances chances;

      if (worth_following > 0 && yut_search_weigh (self, &next, 0).sides[side] < worth_following)
        continue;

      chances = yut_search_weigh (self, &next, depth);
      if (chances.sides[side] > best.sides[side])
        best = chances;
    }

  return best;
}

static void
list_outcomes (YutSearch *self)
{
  self->n_outcomes = 0;
  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    {
      double chance = yut_throw_chance (result, &self->rules);

      if (chance > 0)
        self->outcomes[self->n_outcomes++] =
            (Outcome){ result, (float) chance, (int) lround (-2 * log2 (chance)) };
    }
}

YutSearch *
yut_search_new (guint memory)
{
  YutSearch *self = g_new0 (YutSearch, 1);

  self->mask = (1U << g_bit_storage (memory)) - 1;
  self->memory = g_new0 (Memory, self->mask + 1);

  return self;
}

void
yut_search_free (YutSearch *self)
{
  g_free (self->memory);
  g_free (self);
}

void
yut_search_start (YutSearch *self, const YutNetwork *network, const YutRules *rules, guint n_sides)
{
  YutInputs inputs;

  if (memcmp (&self->rules, rules, sizeof *rules) != 0)
    {
      self->rules = *rules;
      list_outcomes (self);
    }

  yut_inputs_for_table (&inputs, rules, n_sides);
  yut_network_prepare (network, &inputs, &self->table_inputs);
  self->network = network;
  self->era++;
  self->n_nodes = 0;
  self->gave_up = FALSE;
  yut_search_limit (self, G_MAXUINT, NULL);
}

void
yut_search_limit (YutSearch *self, guint most_nodes, GCancellable *cancellable)
{
  self->most_nodes = most_nodes;
  self->cancellable = cancellable;
}

gboolean
yut_search_gave_up (const YutSearch *self)
{
  return self->gave_up;
}

guint
yut_search_count_nodes (const YutSearch *self)
{
  return self->n_nodes;
}

YutChances
yut_search_weigh (YutSearch *self, const YutPosition *position, int depth)
{
  int winner = yut_position_winner (position);
  YutChances chances = { 0 };
  Memory *memory;
  guint64 key;

  if (winner != YUT_NO_SIDE)
    {
      chances.sides[winner] = 1;
      return chances;
    }

  key = key_of (self, position, depth);
  memory = &self->memory[key & self->mask];
  if (memory->key == key || self->gave_up)
    return memory->chances;

  self->n_nodes++;
  if (self->n_nodes > self->most_nodes
      || (self->n_nodes % NODES_BETWEEN_CHECKS == 0
          && g_cancellable_is_cancelled (self->cancellable)))
    self->gave_up = TRUE;

  if (yut_position_phase (position, &self->rules) == YUT_PHASE_MOVE)
    chances = weigh_moves (self, position, depth);
  else
    chances = depth > 0 ? weigh_throws (self, position, depth) : ask_network (self, position);

  *memory = (Memory){ key, chances };

  return chances;
}
