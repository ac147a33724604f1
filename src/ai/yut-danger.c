#include "yut-danger.h"

#define RAREST_CHAIN 0.001

typedef struct
{
  const YutRules *rules;
  double odds[YUT_N_THROWS];
  guint hunter;
  guint prey;
  YutPoint point;
} Hunt;

static double
chance_of_catching (const Hunt *hunt, const YutPosition *position, double likelihood)
{
  YutPhase phase = yut_position_phase (position, hunt->rules);
  double chance = 0;
  YutMoveList list;

  if (yut_side_count_at (&position->sides[hunt->prey], hunt->point) == 0)
    return 1;
  if (phase == YUT_PHASE_OVER || yut_position_side (position) != hunt->hunter)
    return 0;

  if (phase == YUT_PHASE_THROW)
    {
      for (YutThrow result = 0; result < YUT_N_THROWS && likelihood >= RAREST_CHAIN; result++)
        if (hunt->odds[result] > 0)
          {
            YutPosition next = yut_position_after_throw (position, hunt->rules, result);

            chance += hunt->odds[result]
                      * chance_of_catching (hunt, &next, likelihood * hunt->odds[result]);
          }
      return chance;
    }

  yut_position_list_moves (position, hunt->rules, &list);
  for (guint i = 0; i < list.length && chance < 1; i++)
    {
      YutPosition next = yut_position_after_move (position, hunt->rules, list.moves[i]);
      double by_this_move = chance_of_catching (hunt, &next, likelihood);

      chance = MAX (chance, by_this_move);
    }

  return chance;
}

double
yut_danger_from (const YutPosition *position, const YutRules *rules, YutPoint point, guint hunter)
{
  int prey = yut_position_side_at (position, point);
  Hunt hunt = { .rules = rules, .hunter = hunter, .prey = prey, .point = point };
  YutPosition start = *position;

  if (prey < 0 || hunt.prey == hunter || yut_position_phase (position, rules) == YUT_PHASE_OVER)
    return 0;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    hunt.odds[result] = yut_throw_chance (result, rules);

  memset (start.held, 0, sizeof start.held);
  start.seat = hunter;
  start.owed = 1;

  return chance_of_catching (&hunt, &start, 1);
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
