#include "yut-attempt-kinds.h"

#include "yut-attempt-private.h"

static GType
find_type (YutStepKind kind)
{
  switch (kind)
    {
    case YUT_STEP_DIAGRAMS:
    case YUT_STEP_QUIZ:
    case YUT_STEP_PHRASES:
      return YUT_TYPE_CHOICE_ATTEMPT;
    case YUT_STEP_TURN_STICKS:
    case YUT_STEP_THROW:
    case YUT_STEP_CHART:
      return YUT_TYPE_STICKS_ATTEMPT;
    case YUT_STEP_POINTS:
      return YUT_TYPE_POINTS_ATTEMPT;
    case YUT_STEP_PLAY:
    case YUT_STEP_GAME:
    case YUT_STEP_RACE:
      return YUT_TYPE_PLAY_ATTEMPT;
    }

  g_assert_not_reached ();
}

YutAttempt *
yut_attempt_new (const YutStep *step, const YutRules *base, guint64 seed)
{
  YutAttempt *self = g_object_new (find_type (step->kind), NULL);

  yut_attempt_begin (self, step, base, seed);

  return self;
}
