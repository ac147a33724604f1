#include "yut-scorer.h"

double
yut_scorer_score (const YutPosition *position, const YutRules *rules, YutMove move)
{
  int occupant = yut_position_side_at (position, move.to.point);
  double score = 4.0 * (move.group.size - 1) - 0.5 * yut_board_steps_home (rules, move.to);

  if (yut_rules_has_trap_at (rules, move.to.point))
    return -100.0 * move.group.size;

  if (yut_rules_has_twin_at (rules, move.to.point)
      && position->sides[yut_position_side (position)].yard
             > (move.group.place.point == YUT_YARD ? 1 : 0))
    score += 25;
  if (move.to.point == YUT_HOME)
    score += 100;
  if (occupant >= 0 && (guint) occupant != yut_position_side (position))
    score += 50;
  if (move.group.place.point == YUT_YARD)
    score += 5;

  return score;
}

YutMove
yut_scorer_choose (const YutPosition *position, const YutRules *rules, const YutMoveList *list)
{
  double best_score = -G_MAXDOUBLE;
  guint best = 0;

  for (guint i = 0; i < list->length; i++)
    {
      double score = yut_scorer_score (position, rules, list->moves[i]);

      if (score > best_score)
        {
          best_score = score;
          best = i;
        }
    }

  return list->moves[best];
}
