#include "yut-judge.h"

#include "yut-networks.h"
#include "yut-race.h"

#define DEPTH_STEP 2
#define MOST_DEPTH 60

/* A move stays in the running while it is this close to the best. The gap that a deeper search
 * could still close narrows as the search deepens. */
#define FIRST_MARGIN 0.06F
#define MARGIN_DECAY 0.9F
#define LAST_MARGIN 0.02F

static const struct
{
  guint most_nodes;
  guint memory;
} efforts[] = {
  [YUT_EFFORT_GLANCE] = { 0, 1000 },
  [YUT_EFFORT_QUICK] = { 4000, 4000 },
  [YUT_EFFORT_FULL] = { 64000, 60000 },
};

static YutSearch *
start_search (const YutNetwork *network,
              const YutPosition *position,
              const YutRules *rules,
              YutEffort effort)
{
  YutSearch *search = yut_search_new (efforts[effort].memory);

  yut_search_start (search, network, rules, position->n_sides);

  return search;
}

static const YutNetwork *
network_for (const YutPosition *position, const YutRules *rules)
{
  return yut_networks_get (yut_networks_find (rules, position->n_sides));
}

/* A deeper pass costs about twice the last, so one that could not finish is not begun. */
static gboolean
can_deepen (const YutSearch *search, YutEffort effort, int depth)
{
  return depth <= MOST_DEPTH && yut_search_count_nodes (search) < efforts[effort].most_nodes / 2;
}

/* Leaves @ranking alone if the search gives up. */
static void
weigh_contenders (YutSearch *search,
                  const YutPosition *position,
                  const YutRules *rules,
                  const gboolean *contends,
                  int depth,
                  YutRanking *ranking)
{
  guint side = yut_position_side (position);
  YutRanking deeper = *ranking;

  for (guint i = 0; i < deeper.list.length; i++)
    if (contends[i])
      {
        YutPosition next = yut_position_after_move (position, rules, deeper.list.moves[i]);

        deeper.chances[i] = yut_search_weigh (search, &next, depth);
      }

  if (yut_search_gave_up (search))
    return;

  for (guint i = 0; i < deeper.list.length; i++)
    if (contends[i] && deeper.chances[i].sides[side] > deeper.chances[deeper.best].sides[side])
      deeper.best = i;

  *ranking = deeper;
}

static YutChances
weigh_position (const YutPosition *position,
                const YutRules *rules,
                YutEffort effort,
                GCancellable *cancellable)
{
  g_autoptr (YutSearch) search =
      start_search (network_for (position, rules), position, rules, effort);
  YutChances chances = yut_search_weigh (search, position, 0);

  yut_search_limit (search, efforts[effort].most_nodes, cancellable);

  for (int depth = YUT_ONE_THROW; can_deepen (search, effort, depth); depth += DEPTH_STEP)
    {
      YutChances deeper = yut_search_weigh (search, position, depth);

      if (yut_search_gave_up (search))
        break;
      chances = deeper;
    }

  return chances;
}

/* Only the last place is open, and nobody can take it from the side that is left. */
static YutChances
give_last_place (const YutPosition *position)
{
  YutChances chances = { 0 };

  for (guint side = 0; side < position->n_sides; side++)
    chances.sides[side] = yut_side_has_won (&position->sides[side]) ? 0 : 1;

  return chances;
}

YutChances
yut_judge_position (const YutPosition *position,
                    const YutRules *rules,
                    YutEffort effort,
                    GCancellable *cancellable)
{
  YutRace race = yut_race_for (position, rules);

  if (rules->places && position->n_sides > 2
      && yut_position_count_finished (position) + 1 == position->n_sides)
    return give_last_place (position);

  return yut_race_spread (&race, weigh_position (&race.position, &race.rules, effort, cancellable));
}

void
yut_judge_moves (const YutPosition *position,
                 const YutRules *rules,
                 YutEffort effort,
                 GCancellable *cancellable,
                 YutRanking *ranking)
{
  YutRace race = yut_race_for (position, rules);

  yut_judge_moves_with (network_for (&race.position, &race.rules), &race.position, &race.rules,
                        effort, cancellable, ranking);
  for (guint i = 0; i < ranking->list.length; i++)
    ranking->chances[i] = yut_race_spread (&race, ranking->chances[i]);
}

void
yut_judge_moves_with (const YutNetwork *network,
                      const YutPosition *position,
                      const YutRules *rules,
                      YutEffort effort,
                      GCancellable *cancellable,
                      YutRanking *ranking)
{
  g_autoptr (YutSearch) search = start_search (network, position, rules, effort);
  guint side = yut_position_side (position);
  gboolean contends[YUT_MAX_MOVES];
  float margin = FIRST_MARGIN;

  *ranking = (YutRanking){ 0 };
  yut_position_list_moves (position, rules, &ranking->list);
  g_return_if_fail (ranking->list.length > 0);

  for (guint i = 0; i < YUT_MAX_MOVES; i++)
    contends[i] = TRUE;
  weigh_contenders (search, position, rules, contends, 0, ranking);
  yut_search_limit (search, efforts[effort].most_nodes, cancellable);

  for (int depth = YUT_ONE_THROW;
       can_deepen (search, effort, depth) && !yut_search_gave_up (search); depth += DEPTH_STEP)
    {
      float best = ranking->chances[ranking->best].sides[side];
      guint n_contenders = 0;

      for (guint i = 0; i < ranking->list.length; i++)
        {
          contends[i] = contends[i] && ranking->chances[i].sides[side] >= best - margin;
          n_contenders += contends[i];
        }
      if (n_contenders == 1 || best == 1)
        break;

      weigh_contenders (search, position, rules, contends, depth, ranking);
      margin = MAX (margin * MARGIN_DECAY, LAST_MARGIN);
    }
}
