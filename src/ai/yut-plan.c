#include "yut-plan.h"

YutPlan
yut_plan_begin (const YutPosition *position)
{
  return (YutPlan){ .end = *position };
}

void
yut_plan_add (YutPlan *self, const YutRules *rules, YutMove move)
{
  g_return_if_fail (self->n_moves < YUT_MAX_PLANNED_MOVES);

  self->moves[self->n_moves++] = move;
  self->end = yut_position_after_move (&self->end, rules, move);
}

gboolean
yut_plan_is_complete (const YutPlan *self, const YutRules *rules)
{
  return self->n_moves == YUT_MAX_PLANNED_MOVES
         || yut_position_phase (&self->end, rules) != YUT_PHASE_MOVE;
}

void
yut_plan_complete (YutPlan *self, const YutRules *rules, GCancellable *cancellable)
{
  while (!yut_plan_is_complete (self, rules))
    {
      YutRanking ranking;

      yut_judge_moves (&self->end, rules, YUT_EFFORT_QUICK, cancellable, &ranking);
      yut_plan_add (self, rules, ranking.list.moves[ranking.best]);
    }
}
