#include "yut-attempt.h"

#include <glib/gi18n.h>

#include "yut-attempt-private.h"

typedef struct
{
  const YutStep *step;
  YutRules base;
  guint64 seed;
  YutAttemptState state;
} YutAttemptPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (YutAttempt, yut_attempt, G_TYPE_OBJECT)

enum
{
  PROP_TEXT = 1,
  PROP_RULES,
  PROP_STATUS,
  PROP_SOLVED,
  PROP_MISSED,
  PROP_HEADING,
  PROP_FEEDBACK,
  PROP_TASK,
  PROP_HINT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  JUDGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_ENUM_TYPE (YutStepStatus,
                    yut_step_status,
                    G_DEFINE_ENUM_VALUE (YUT_STATUS_OPEN, "open"),
                    G_DEFINE_ENUM_VALUE (YUT_STATUS_WRONG_MOVE, "wrong-move"),
                    G_DEFINE_ENUM_VALUE (YUT_STATUS_SHOWN, "shown"),
                    G_DEFINE_ENUM_VALUE (YUT_STATUS_LOST, "lost"),
                    G_DEFINE_ENUM_VALUE (YUT_STATUS_SOLVED, "solved"))

static YutAttemptState *
get_state (YutAttempt *self)
{
  YutAttemptPrivate *priv = yut_attempt_get_instance_private (self);

  return &priv->state;
}

static void
notify_card (YutAttempt *self)
{
  YUT_NOTIFY_CHANGES (self, PROP_STATUS, PROP_SOLVED, PROP_MISSED, PROP_TEXT, PROP_HEADING,
                      PROP_FEEDBACK, PROP_TASK, PROP_HINT);
}

static void
yut_attempt_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutAttempt *self = YUT_ATTEMPT (object);
  const YutAttemptPrivate *priv = yut_attempt_get_instance_private (self);

  switch (id)
    {
    case PROP_TEXT:
      g_value_take_string (value, yut_attempt_dup_text (self));
      break;
    case PROP_RULES:
      g_value_set_boxed (value, &priv->state.rules);
      break;
    case PROP_STATUS:
      g_value_set_enum (value, (int) priv->state.status);
      break;
    case PROP_SOLVED:
      g_value_set_boolean (value, priv->state.status == YUT_STATUS_SOLVED);
      break;
    case PROP_MISSED:
      g_value_set_boolean (value, yut_attempt_is_missed (self));
      break;
    case PROP_HEADING:
      g_value_set_string (value, yut_attempt_get_heading (self));
      break;
    case PROP_FEEDBACK:
      g_value_take_string (value, yut_attempt_dup_feedback (self));
      break;
    case PROP_TASK:
      g_value_set_string (value, yut_attempt_get_task (self));
      break;
    case PROP_HINT:
      g_value_take_string (value, yut_attempt_dup_hint (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_attempt_class_init (YutAttemptClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_attempt_get_property;

  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_RULES] = g_param_spec_boxed ("rules", NULL, NULL, YUT_TYPE_RULES, YUT_PARAM_READ);
  properties[PROP_STATUS] =
      g_param_spec_enum ("status", NULL, NULL, YUT_TYPE_STEP_STATUS, 0, YUT_PARAM_READ);
  properties[PROP_SOLVED] = g_param_spec_boolean ("solved", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_MISSED] = g_param_spec_boolean ("missed", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FEEDBACK] = g_param_spec_string ("feedback", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_TASK] = g_param_spec_string ("task", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[JUDGED] = g_signal_new ("judged", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
yut_attempt_init (YutAttempt *self)
{
}

void
yut_attempt_begin (YutAttempt *self, const YutStep *step, const YutRules *base, guint64 seed)
{
  YutAttemptPrivate *priv = yut_attempt_get_instance_private (self);

  priv->step = step;
  priv->seed = seed;
  priv->base = *base;
  priv->state.rules = yut_lesson_apply_rules (step->rules, base);
  yut_attempt_restart (self);
}

const YutStep *
yut_attempt_get_step (YutAttempt *self)
{
  const YutAttemptPrivate *priv = yut_attempt_get_instance_private (self);

  return priv->step;
}

guint64
yut_attempt_get_seed (YutAttempt *self)
{
  const YutAttemptPrivate *priv = yut_attempt_get_instance_private (self);

  return priv->seed;
}

const YutAttemptState *
yut_attempt_get_state (YutAttempt *self)
{
  return get_state (self);
}

const YutRules *
yut_attempt_get_rules (YutAttempt *self)
{
  return &get_state (self)->rules;
}

YutPosition
yut_attempt_read_position (YutAttempt *self)
{
  return yut_lesson_read_position (yut_attempt_get_step (self)->position,
                                   yut_attempt_get_rules (self));
}

gboolean
yut_attempt_is_missed (YutAttempt *self)
{
  return get_state (self)->mistake.explanation != NULL
         || get_state (self)->mistake.point != YUT_YARD;
}

void
yut_attempt_judge (YutAttempt *self, YutStepStatus status, const YutMistake *mistake)
{
  YutAttemptState *state = get_state (self);

  state->mistake = mistake != NULL ? *mistake : (YutMistake){ 0 };
  state->aside = YUT_ASIDE_NONE;
  state->status = status;
  notify_card (self);
}

void
yut_attempt_miss (YutAttempt *self, YutStepStatus status, const YutMistake *mistake)
{
  get_state (self)->misses++;
  yut_attempt_judge (self, status, mistake);
  g_signal_emit (self, signals[JUDGED], 0);
}

void
yut_attempt_solve_if (YutAttempt *self, gboolean is_right)
{
  if (!is_right || get_state (self)->status == YUT_STATUS_SOLVED)
    return;

  yut_attempt_judge (
      self, get_state (self)->is_demonstrating ? YUT_STATUS_SHOWN : YUT_STATUS_SOLVED, NULL);
  g_signal_emit (self, signals[JUDGED], 0);
}

void
yut_attempt_remark (YutAttempt *self, YutAside aside)
{
  get_state (self)->mistake = (YutMistake){ 0 };
  get_state (self)->aside = aside;
  notify_card (self);
  g_signal_emit (self, signals[JUDGED], 0);
}

/* Misses and help are not forgotten. */
void
yut_attempt_restart (YutAttempt *self)
{
  YutAttemptState *state = get_state (self);

  *state = (YutAttemptState){ .rules = state->rules,
                              .misses = state->misses,
                              .was_helped = state->was_helped };
  YUT_ATTEMPT_GET_CLASS (self)->reset (self);
  notify_card (self);
  g_signal_emit (self, signals[JUDGED], 0);
}

gboolean
yut_attempt_clear_demonstration (YutAttempt *self)
{
  if (get_state (self)->status != YUT_STATUS_SHOWN)
    return FALSE;

  yut_attempt_restart (self);
  return TRUE;
}

void
yut_attempt_take_back (YutAttempt *self)
{
  if (yut_attempt_clear_demonstration (self) || get_state (self)->status != YUT_STATUS_WRONG_MOVE)
    return;

  YUT_ATTEMPT_GET_CLASS (self)->take_back (self);
  yut_attempt_judge (self, YUT_STATUS_OPEN, &get_state (self)->mistake);
  g_signal_emit (self, signals[JUDGED], 0);
}

void
yut_attempt_answer_part (YutAttempt *self)
{
  YUT_ATTEMPT_GET_CLASS (self)->answer_part (self);
}

gboolean
yut_attempt_show_part (YutAttempt *self)
{
  YutAttemptState *state = get_state (self);

  yut_attempt_take_back (self);
  if (state->status != YUT_STATUS_OPEN || yut_attempt_get_step (self)->kind == YUT_STEP_RACE
      || state->aside == YUT_ASIDE_MOVE_SHOWN)
    return FALSE;

  state->was_helped = TRUE;
  state->is_demonstrating = yut_attempt_get_step (self)->kind != YUT_STEP_GAME;
  yut_attempt_judge (self, YUT_STATUS_OPEN, NULL);
  yut_attempt_answer_part (self);

  return state->status == YUT_STATUS_OPEN;
}

YutScene
yut_attempt_work_out (YutAttempt *self, const YutDiagram *diagram)
{
  const YutAttemptPrivate *priv = yut_attempt_get_instance_private (self);

  return yut_diagram_work_out (diagram, &priv->base);
}
