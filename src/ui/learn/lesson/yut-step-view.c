#include "yut-step-view.h"

#include "yut-announcer.h"
#include "yut-step-footer.h"
#include "yut-step-intro.h"
#include "yut-widgets.h"

typedef struct
{
  YutLesson *lesson;
  YutAttempt *attempt;
  YutStepIntro *intro;
  YutStepFooter *footer;
  gboolean is_narrow;
} YutStepViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (YutStepView, yut_step_view, ADW_TYPE_BIN)

enum
{
  PROP_LESSON = 1,
  PROP_ATTEMPT,
  PROP_INTRO,
  PROP_FOOTER,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
speak (YutStepView *self, char *(*dup_speech) (YutAttempt *attempt))
{
  g_autofree char *text = dup_speech (yut_step_view_get_attempt (self));

  yut_announce (self, text);
}

static void
fall_cb (YutStepView *self, GParamSpec *pspec, YutSticksAttempt *attempt)
{
  g_autofree char *text = yut_sticks_attempt_speak (attempt);

  yut_announce (self, text);
}

static void
diagram_cb (YutStepView *self)
{
  speak (self, YUT_ATTEMPT_GET_CLASS (yut_step_view_get_attempt (self))->describe);
}

static void
point_cb (YutStepView *self, GParamSpec *pspec, YutPointsAttempt *attempt)
{
  g_autofree char *text = NULL;

  g_object_get (attempt, "point-text", &text, NULL);
  yut_announce (self, text);
}

static void
focus_next_action (YutStepView *self)
{
  const YutStepViewPrivate *priv = yut_step_view_get_instance_private (self);
  gboolean has_work = yut_attempt_get_state (priv->attempt)->status == YUT_STATUS_OPEN
                      && yut_attempt_get_step (priv->attempt)->task != NULL;

  if (!has_work || yut_attempt_get_step (priv->attempt)->kind == YUT_STEP_RACE
      || !YUT_STEP_VIEW_GET_CLASS (self)->focus_task (self))
    yut_step_footer_focus (priv->footer);
}

static void
status_cb (YutStepView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    focus_next_action (self);
}

/* The focus leaves a button before that changes its label, which would be spoken. */
static void
reopened_cb (YutStepView *self, GParamSpec *pspec, YutAttempt *attempt)
{
  if (yut_attempt_get_state (attempt)->status == YUT_STATUS_OPEN)
    status_cb (self);
}

static void
judged_cb (YutStepView *self)
{
  const YutStepViewPrivate *priv = yut_step_view_get_instance_private (self);

  yut_step_intro_reveal_task (priv->intro);
  speak (self, yut_attempt_speak_feedback);
}

static void
set_lesson (YutStepView *self, YutLesson *lesson)
{
  YutStepViewPrivate *priv = yut_step_view_get_instance_private (self);

  priv->lesson = g_object_ref (lesson);
  priv->attempt = g_object_ref (yut_lesson_get_attempt (lesson));
  g_signal_connect_object (priv->attempt, "notify::status", G_CALLBACK (reopened_cb), self,
                           G_CONNECT_SWAPPED);
  priv->intro = g_object_ref_sink (g_object_new (YUT_TYPE_STEP_INTRO, "lesson", lesson, NULL));
  priv->footer = g_object_ref_sink (g_object_new (YUT_TYPE_STEP_FOOTER, "lesson", lesson, NULL));
  g_signal_connect_object (priv->attempt, "notify::status", G_CALLBACK (status_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->attempt, "judged", G_CALLBACK (judged_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->attempt, "notify::fall", G_CALLBACK (fall_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->attempt, "notify::diagram", G_CALLBACK (diagram_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->attempt, "notify::point", G_CALLBACK (point_cb), self,
                           G_CONNECT_SWAPPED);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ATTEMPT]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_INTRO]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOOTER]);
}

static void
yut_step_view_finalize (GObject *object)
{
  YutStepViewPrivate *priv = yut_step_view_get_instance_private (YUT_STEP_VIEW (object));

  g_clear_object (&priv->intro);
  g_clear_object (&priv->footer);
  g_clear_object (&priv->attempt);
  g_clear_object (&priv->lesson);

  G_OBJECT_CLASS (yut_step_view_parent_class)->finalize (object);
}

static void
yut_step_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const YutStepViewPrivate *priv = yut_step_view_get_instance_private (YUT_STEP_VIEW (object));

  switch (id)
    {
    case PROP_LESSON:
      g_value_set_object (value, priv->lesson);
      break;
    case PROP_ATTEMPT:
      g_value_set_object (value, priv->attempt);
      break;
    case PROP_INTRO:
      g_value_set_object (value, priv->intro);
      break;
    case PROP_FOOTER:
      g_value_set_object (value, priv->footer);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, priv->is_narrow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_step_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutStepView *self = YUT_STEP_VIEW (object);
  YutStepViewPrivate *priv = yut_step_view_get_instance_private (self);

  switch (id)
    {
    case PROP_LESSON:
      set_lesson (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      yut_set_boolean (self, pspec, &priv->is_narrow, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_step_view_class_init (YutStepViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_step_view_finalize;
  object_class->get_property = yut_step_view_get_property;
  object_class->set_property = yut_step_view_set_property;

  properties[PROP_LESSON] =
      g_param_spec_object ("lesson", NULL, NULL, YUT_TYPE_LESSON, YUT_PARAM_CONSTRUCT);
  properties[PROP_ATTEMPT] =
      g_param_spec_object ("attempt", NULL, NULL, YUT_TYPE_ATTEMPT, YUT_PARAM_READ);
  properties[PROP_INTRO] =
      g_param_spec_object ("intro", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_READ);
  properties[PROP_FOOTER] =
      g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_READ);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_step_view_init (YutStepView *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "lesson");
}

YutAttempt *
yut_step_view_get_attempt (YutStepView *self)
{
  const YutStepViewPrivate *priv = yut_step_view_get_instance_private (self);

  return priv->attempt;
}

void
yut_step_view_introduce (YutStepView *self)
{
  const YutStepViewPrivate *priv = yut_step_view_get_instance_private (self);

  speak (self, yut_attempt_speak_step);
  focus_next_action (self);
  yut_step_intro_reveal_task (priv->intro);
}

void
yut_step_view_hold (GtkWidget *view, const GValue *is_moving, gconstpointer data)
{
  const YutStepViewPrivate *priv = yut_step_view_get_instance_private (YUT_STEP_VIEW (view));

  yut_step_intro_hold (priv->intro, g_value_get_boolean (is_moving));
}
