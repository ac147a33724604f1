#include "yut-danger.h"

#define N_MEMORIES 4096

/* Each pass follows chains of throws down to this chance. The first ones are cheap, and leave an
 * answer in case the last cannot finish. */
static const double rarest_chains[] = { 0.027, 0.009, 0.003, 0.001 };

typedef struct
{
  guint64 key;
  double chance;
} Memory;

typedef struct
{
  const YutRules *rules;
  double odds[YUT_N_THROWS];
  guint hunter;
  guint32 prey;
  /* The points that other sides stood on when the turn began, one bit each. */
  guint32 others;

  double rarest;
  guint nodes_left;
  Memory *memory;
} Hunt;

static double chance_of_catching (Hunt *hunt, const YutPosition *position, double likelihood);

static double
chance_by_throwing (Hunt *hunt, const YutPosition *position, double likelihood)
{
  double chance = 0;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    if (hunt->odds[result] > 0)
      {
        YutPosition next = yut_position_after_throw (position, hunt->rules, result);

        chance +=
            hunt->odds[result] * chance_of_catching (hunt, &next, likelihood * hunt->odds[result]);
      }

  return chance;
}

static double
chance_by_moving (Hunt *hunt, const YutPosition *position, double likelihood)
{
  gboolean is_last_held = yut_position_count_held (position) == 1;
  double chance = 0;
  YutMoveList list;

  yut_position_list_moves (position, hunt->rules, &list);
  for (guint i = 0; i < list.length; i++)
    if (hunt->prey & 1U << list.moves[i].to.point)
      return 1;

  if (is_last_held && likelihood < hunt->rarest)
    return 0;

  for (guint i = 0; i < list.length && chance < 1; i++)
    {
      YutMove move = list.moves[i];
      YutPosition next;
      double by_this_move;

      /* Pieces that stay apart reach everything that their stack would, but leave the board later.
       */
      if (move.stacks && hunt->rules->optional_stacking
          && hunt->rules->empty_back == YUT_EMPTY_BACK_LOST)
        continue;
      /* Only a capture could keep the turn going. */
      if (is_last_held && position->owed == 0 && (hunt->others & 1U << move.to.point) == 0)
        continue;

      next = yut_position_after_move (position, hunt->rules, move);
      by_this_move = chance_of_catching (hunt, &next, likelihood);
      chance = MAX (chance, by_this_move);
    }

  return chance;
}

/* How far a position is searched depends on how much rarer its chain may yet become. */
static guint64
key_of (const Hunt *hunt, const YutPosition *position, double likelihood)
{
  float room = likelihood < hunt->rarest ? 0 : (float) (likelihood / hunt->rarest);
  guint32 bits;

  memcpy (&bits, &room, sizeof bits);

  return yut_position_hash (position, bits);
}

static double
chance_of_catching (Hunt *hunt, const YutPosition *position, double likelihood)
{
  YutPhase phase = yut_position_phase (position, hunt->rules);
  Memory *memory;
  double chance;
  guint64 key;

  if (phase == YUT_PHASE_OVER || yut_position_side (position) != hunt->hunter
      || (phase == YUT_PHASE_THROW && likelihood < hunt->rarest))
    return 0;

  key = key_of (hunt, position, likelihood);
  memory = &hunt->memory[key % N_MEMORIES];
  if (memory->key == key)
    return memory->chance;
  if (hunt->nodes_left == 0)
    return 0;

  hunt->nodes_left--;
  chance = phase == YUT_PHASE_THROW ? chance_by_throwing (hunt, position, likelihood)
                                    : chance_by_moving (hunt, position, likelihood);
  *memory = (Memory){ key, chance };

  return chance;
}

static double
hunt_for (const YutPosition *position,
          const YutRules *rules,
          guint32 prey,
          guint hunter,
          guint most_nodes,
          guint *n_nodes)
{
  Hunt hunt = { .rules = rules, .hunter = hunter, .prey = prey, .nodes_left = most_nodes };
  YutPosition start = *position;
  double chance = 0;

  *n_nodes = 0;
  if (prey == 0 || yut_position_winner (position) != YUT_NO_SIDE
      || yut_side_has_won (&position->sides[hunter]))
    return 0;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    hunt.odds[result] = yut_throw_chance (result, rules);

  for (guint side = 0; side < position->n_sides; side++)
    for (guint i = 0; i < position->sides[side].n_groups && side != hunter; i++)
      hunt.others |= 1U << position->sides[side].groups[i].place.point;

  memset (start.held, 0, sizeof start.held);
  start.seat = hunter;
  start.owed = 1;

  /* Whatever a pass leaves out counts as a miss, so the highest answer is the nearest. */
  hunt.memory = g_new0 (Memory, N_MEMORIES);
  for (guint pass = 0; pass < G_N_ELEMENTS (rarest_chains); pass++)
    {
      double found;

      hunt.rarest = rarest_chains[pass];
      found = chance_of_catching (&hunt, &start, 1);
      chance = MAX (chance, found);
    }
  g_free (hunt.memory);

  *n_nodes = most_nodes - hunt.nodes_left;
  return chance;
}

double
yut_danger_within (const YutPosition *position,
                   const YutRules *rules,
                   YutPoint point,
                   guint hunter,
                   guint most_nodes,
                   guint *n_nodes)
{
  int side = yut_position_side_at (position, point);
  guint32 prey = side == YUT_NO_SIDE || (guint) side == hunter ? 0 : 1U << point;

  return hunt_for (position, rules, prey, hunter, most_nodes, n_nodes);
}

double
yut_danger_to_any (const YutPosition *position, const YutRules *rules, guint32 points, guint hunter)
{
  guint n_nodes;

  return hunt_for (position, rules, points, hunter, YUT_DANGER_MOST_NODES, &n_nodes);
}

double
yut_danger_from (const YutPosition *position, const YutRules *rules, YutPoint point, guint hunter)
{
  guint n_nodes;

  return yut_danger_within (position, rules, point, hunter, YUT_DANGER_MOST_NODES, &n_nodes);
}

double
yut_danger_at (const YutPosition *position, const YutRules *rules, YutPoint point)
{
  double safety = 1;

  for (guint hunter = 0; hunter < position->n_sides; hunter++)
    safety *= 1 - yut_danger_from (position, rules, point, hunter);

  return 1 - safety;
}

double
yut_danger_after (const YutEvent *event, const YutRules *rules)
{
  return yut_danger_at (&event->after, rules, event->move.to.point);
}

void
yut_danger_of_moves (const YutPosition *position,
                     const YutRules *rules,
                     GCancellable *cancellable,
                     YutRisks *risks)
{
  YutMoveList list;

  *risks = (YutRisks){ 0 };
  yut_position_list_moves (position, rules, &list);

  /* Backwards, so that only the move that counts is searched. */
  for (guint i = list.length; i-- > 0 && !g_cancellable_is_cancelled (cancellable);)
    {
      YutEvent event = yut_event_for_move (position, rules, list.moves[i]);
      YutPoint end = event.move.to.point;

      if (event.outcome.got_home || event.outcome.trapped > 0
          || (risks->ends[event.result] & 1U << end) != 0)
        continue;

      risks->ends[event.result] |= 1U << end;
      risks->at[event.result][end] = (float) yut_danger_after (&event, rules);
    }
}
