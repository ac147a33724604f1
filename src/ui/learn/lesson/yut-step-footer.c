#include "yut-step-footer.h"

#include <glib/gi18n.h>

#include "yut-lesson.h"
#include "yut-values.h"
#include "yut-widgets.h"

#define DOUBLE_CLICK_MICROSECONDS (500 * G_TIME_SPAN_MILLISECOND)

struct _YutStepFooter
{
  GtkBox parent_instance;

  GtkWidget *help_button;
  GtkWidget *next_button;

  YutLesson *lesson;
  gint64 made_at;
};

G_DEFINE_FINAL_TYPE (YutStepFooter, yut_step_footer, GTK_TYPE_BOX)

enum
{
  PROP_LESSON = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
calls_for_another_go (YutStepStatus status)
{
  return status == YUT_STATUS_WRONG_MOVE || status == YUT_STATUS_SHOWN;
}

/* A press that is merely asked for needs no showing. */
static gboolean
can_be_shown (const YutStep *step)
{
  return yut_step_is_question (step) || step->kind == YUT_STEP_PLAY || step->kind == YUT_STEP_GAME;
}

static void
show_status (YutStepFooter *self, GParamSpec *pspec, YutAttempt *attempt)
{
  const char *const helps[] = {
    [YUT_STATUS_OPEN] = _ ("Show Me"),       [YUT_STATUS_WRONG_MOVE] = _ ("Take It Back"),
    [YUT_STATUS_SHOWN] = _ ("Let Me Try"),   [YUT_STATUS_LOST] = _ ("Play Again"),
    [YUT_STATUS_SOLVED] = _ ("Do It Again"),
  };
  const YutStep *step = yut_attempt_get_step (attempt);
  YutStepStatus status = yut_attempt_get_state (attempt)->status;
  gboolean is_done = status == YUT_STATUS_SOLVED || status == YUT_STATUS_LOST || step->task == NULL;
  gboolean suggests = status == YUT_STATUS_OPEN && step->kind == YUT_STEP_GAME;

  g_object_set (self->help_button, "label", suggests ? _ ("Help Me Choose") : helps[status],
                "visible", status != YUT_STATUS_OPEN || can_be_shown (step), NULL);
  g_object_set (self->next_button, "label", is_done ? _ ("Next") : _ ("Skip"), NULL);
  yut_widget_set_style (self->help_button, "suggested-action", calls_for_another_go (status));
  yut_widget_set_style (self->next_button, "suggested-action", is_done);
  yut_widget_set_style (self->next_button, "flat", !is_done);
}

/* Skip stands where Next just was, so the second half of a double click must not press it. */
static void
pressed_cb (YutStepFooter *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (gtk_widget_has_css_class (self->next_button, "flat")
      && g_get_monotonic_time () - self->made_at < DOUBLE_CLICK_MICROSECONDS)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
set_lesson (YutStepFooter *self, YutLesson *lesson)
{
  YutAttempt *attempt = yut_lesson_get_attempt (lesson);

  g_set_object (&self->lesson, lesson);
  self->made_at = g_get_monotonic_time ();
  g_signal_connect_object (attempt, "notify::status", G_CALLBACK (show_status), self,
                           G_CONNECT_SWAPPED);
  show_status (self, NULL, attempt);
}

static void
yut_step_footer_dispose (GObject *object)
{
  YutStepFooter *self = YUT_STEP_FOOTER (object);

  g_clear_object (&self->lesson);

  G_OBJECT_CLASS (yut_step_footer_parent_class)->dispose (object);
}

static void
yut_step_footer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutStepFooter *self = YUT_STEP_FOOTER (object);

  switch (id)
    {
    case PROP_LESSON:
      set_lesson (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_step_footer_class_init (YutStepFooterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_step_footer_dispose;
  object_class->set_property = yut_step_footer_set_property;

  properties[PROP_LESSON] =
      g_param_spec_object ("lesson", NULL, NULL, YUT_TYPE_LESSON, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-step-footer.ui");
  gtk_widget_class_bind_template_child (widget_class, YutStepFooter, help_button);
  gtk_widget_class_bind_template_child (widget_class, YutStepFooter, next_button);
}

static void
yut_step_footer_init (YutStepFooter *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->next_button, GTK_EVENT_CONTROLLER (click));
}

gboolean
yut_step_footer_focus (YutStepFooter *self)
{
  if (calls_for_another_go (yut_attempt_get_state (yut_lesson_get_attempt (self->lesson))->status))
    return gtk_widget_grab_focus (self->help_button);

  return gtk_widget_grab_focus (self->next_button);
}
