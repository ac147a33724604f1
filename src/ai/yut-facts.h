/* What can be counted about a plan: what it does, and how it leaves the board. */

#pragma once

#include "yut-distances.h"
#include "yut-plan.h"

/* What could be captured in one turn, if it stays where it is. */
typedef struct
{
  /* Of any capture at all. */
  double chance;
  /* The throws that capture by themselves, one bit each. */
  guint throws;
  /* Where the most stands to be lost, and the steps that the pieces there have come; or 0. */
  YutPoint point;
  guint steps;
  /* The progress that is lost on average, in throws. It only weighs one fact against another. */
  double cost;
} YutExposure;

typedef struct
{
  /* It brings the last piece home. */
  gboolean wins;
  /* The pieces that it captures, the steps that they had come, and the throws that it earns. */
  guint n_captured;
  guint steps_captured;
  guint throws_earned;
  /* The size of the biggest stack that it makes, or 0. */
  guint stacked;
  /* Its own pieces that fall into a trap, and that a twin point brings from the yard. */
  guint n_trapped;
  guint n_twins;
  guint n_home;
  /* The pieces that stand where a shortcut begins. */
  guint n_at_shortcut;
  /* For all the side's pieces: by their shortest ways, and on average if each group goes alone. */
  guint steps_left;
  double throws_left;
  /* The same average for all other sides together. */
  double others_throws_left;
  /* The side's groups, a new piece included, whose way leads over another side's piece. */
  guint n_chasing;
  /* The side's pieces on the board that lie on the way of another side's. */
  guint n_chased;
  YutExposure risk;
  YutExposure threat;
} YutFacts;

YutFacts yut_facts_find (const YutPosition *start,
                         const YutRules *rules,
                         const YutPlan *plan,
                         const YutDistances *distances,
                         GCancellable *cancellable);

/* @position as it is when @side has a turn now. */
YutPosition yut_facts_give_turn (const YutPosition *position, guint side);
