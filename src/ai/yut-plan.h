/* The moves of a side from now until a throw is due. */

#pragma once

#include "yut-event.h"
#include "yut-judge.h"

/* A turn with more throws held is planned only this far. */
#define YUT_MAX_PLANNED_MOVES 6

typedef struct
{
  YutMove moves[YUT_MAX_PLANNED_MOVES];
  guint n_moves;
  YutPosition end;
  /* The mover's chance of winning. */
  double chance;
} YutPlan;

/* No moves yet. */
YutPlan yut_plan_begin (const YutPosition *position);
void yut_plan_add (YutPlan *self, const YutRules *rules, YutMove move);
gboolean yut_plan_is_complete (const YutPlan *self, const YutRules *rules);

/* Adds the best moves for the throws that are still held. */
void yut_plan_complete (YutPlan *self, const YutRules *rules, GCancellable *cancellable);
