#include "yut-step-footer.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-lesson.h"
#include "yut-widgets.h"

struct _YutStepFooter
{
  GtkBox parent_instance;

  GtkWidget *help_button;
  GtkWidget *next_button;
  YutLesson *lesson;
};

G_DEFINE_FINAL_TYPE (YutStepFooter, yut_step_footer, GTK_TYPE_BOX)

enum
{
  PROP_LESSON = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
name_help (gpointer self, YutVerdict verdict)
{
  const char *const names[] = {
    [YUT_VERDICT_OPEN] = _ ("Show Me"),       [YUT_VERDICT_WRONG_MOVE] = _ ("Take It Back"),
    [YUT_VERDICT_SHOWN] = _ ("Let Me Try"),   [YUT_VERDICT_LOST] = _ ("Play Again"),
    [YUT_VERDICT_SOLVED] = _ ("Do It Again"),
  };

  return g_strdup (names[verdict]);
}

static gboolean
offers_game (gpointer self, YutLesson *lesson)
{
  return yut_lesson_is_at_end (lesson) && yut_lesson_get_info (lesson)->offer != NULL;
}

static char *
name_next (gpointer self, YutLesson *lesson)
{
  return g_strdup (yut_lesson_is_at_end (lesson) ? _ ("Finish") : _ ("Next"));
}

static gboolean
calls_for_another_go (YutVerdict verdict)
{
  return verdict != YUT_VERDICT_OPEN && verdict != YUT_VERDICT_SOLVED;
}

static void
suggest (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutStepFooter *self = YUT_STEP_FOOTER (widget);
  YutVerdict verdict = g_value_get_enum (value);
  gboolean is_done = verdict == YUT_VERDICT_SOLVED
                     || yut_attempt_get_step (yut_lesson_get_attempt (self->lesson))->task == NULL;

  yut_widget_set_style (self->help_button, "suggested-action", calls_for_another_go (verdict));
  yut_widget_set_style (self->next_button, "suggested-action", is_done);
}

static void
yut_step_footer_dispose (GObject *object)
{
  YutStepFooter *self = YUT_STEP_FOOTER (object);

  g_clear_object (&self->lesson);

  G_OBJECT_CLASS (yut_step_footer_parent_class)->dispose (object);
}

static void
yut_step_footer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutStepFooter *self = YUT_STEP_FOOTER (object);

  switch (id)
    {
    case PROP_LESSON:
      g_value_set_object (value, self->lesson);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_step_footer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutStepFooter *self = YUT_STEP_FOOTER (object);

  switch (id)
    {
    case PROP_LESSON:
      self->lesson = g_value_dup_object (value);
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
  object_class->get_property = yut_step_footer_get_property;
  object_class->set_property = yut_step_footer_set_property;

  properties[PROP_LESSON] =
      g_param_spec_object ("lesson", NULL, NULL, YUT_TYPE_LESSON, YUT_PARAM_CONSTRUCT);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-step-footer.ui");
  gtk_widget_class_bind_template_child (widget_class, YutStepFooter, help_button);
  gtk_widget_class_bind_template_child (widget_class, YutStepFooter, next_button);
  gtk_widget_class_bind_template_callback (widget_class, name_help);
  gtk_widget_class_bind_template_callback (widget_class, offers_game);
  gtk_widget_class_bind_template_callback (widget_class, name_next);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_step_footer_init (YutStepFooter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_follow (self, self, "lesson.attempt.verdict", suggest, NULL);
}

gboolean
yut_step_footer_focus (YutStepFooter *self)
{
  if (calls_for_another_go (yut_attempt_get_state (yut_lesson_get_attempt (self->lesson))->verdict))
    return gtk_widget_grab_focus (self->help_button);

  return gtk_widget_grab_focus (self->next_button);
}
