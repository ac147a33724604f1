#include "yut-step-intro.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-item-grid.h"
#include "yut-lesson.h"
#include "yut-widgets.h"

struct _YutStepIntro
{
  GtkBox parent_instance;

  YutItemGrid *progress;
  GtkWidget *card;
  YutLesson *lesson;
};

G_DEFINE_FINAL_TYPE (YutStepIntro, yut_step_intro, GTK_TYPE_BOX)

enum
{
  PROP_LESSON = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GtkWidget *
make_segment (gpointer step, gpointer data)
{
  GtkWidget *segment =
      g_object_new (GTK_TYPE_BUTTON, "css-name", "segment", "child", adw_bin_new (), NULL);
  g_autofree char *title = NULL;
  g_autofree char *label = NULL;
  guint index;

  g_object_get (step, "title", &title, "index", &index, NULL);
  label = g_strdup_printf (_ ("Step %u: %s"), index + 1, title);
  gtk_widget_set_tooltip_text (segment, title);
  yut_widget_set_accessible_label (segment, label);
  yut_actionable_set_number (segment, "lesson.go-to", index);
  yut_bind_style (segment, "done", step, "done");
  yut_bind_style (segment, "current", step, "current");

  return segment;
}

static void
yut_step_intro_dispose (GObject *object)
{
  YutStepIntro *self = YUT_STEP_INTRO (object);

  g_clear_object (&self->lesson);

  G_OBJECT_CLASS (yut_step_intro_parent_class)->dispose (object);
}

static void
yut_step_intro_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutStepIntro *self = YUT_STEP_INTRO (object);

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
yut_step_intro_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutStepIntro *self = YUT_STEP_INTRO (object);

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
yut_step_intro_class_init (YutStepIntroClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_step_intro_dispose;
  object_class->get_property = yut_step_intro_get_property;
  object_class->set_property = yut_step_intro_set_property;

  properties[PROP_LESSON] =
      g_param_spec_object ("lesson", NULL, NULL, YUT_TYPE_LESSON, YUT_PARAM_CONSTRUCT);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_ITEM_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-step-intro.ui");
  gtk_widget_class_bind_template_child (widget_class, YutStepIntro, progress);
  gtk_widget_class_bind_template_child (widget_class, YutStepIntro, card);
  yut_widget_class_bind_closures (widget_class);
}

/* A task that says to throw, throws; one that says to take back, takes back. */
static void
card_pressed_cb (YutStepIntro *self)
{
  YutAttempt *attempt = yut_lesson_get_attempt (self->lesson);
  YutGame *game = yut_attempt_get_state (attempt)->game;

  if (yut_attempt_get_step (attempt)->kind == YUT_STEP_THROW)
    gtk_widget_activate_action (GTK_WIDGET (self), "lesson.throw", "u", 1);
  else if (yut_attempt_get_state (attempt)->verdict != YUT_VERDICT_OPEN)
    yut_attempt_take_back (attempt);
  else if (game != NULL && yut_game_get_awaits (game) == YUT_AWAITS_THROW)
    gtk_widget_activate_action (GTK_WIDGET (self), "game.throw", NULL);
}

static void
yut_step_intro_init (YutStepIntro *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (click, "released", G_CALLBACK (card_pressed_cb), self);
  gtk_widget_add_controller (self->card, GTK_EVENT_CONTROLLER (click));
  yut_item_grid_set_factory (self->progress, make_segment, NULL);
  yut_bind_style (self->card, "solved", self, "lesson.attempt.solved");
  yut_bind_style (self->card, "missed", self, "lesson.attempt.missed");
}

void
yut_step_intro_reveal_task (YutStepIntro *self)
{
  yut_widget_reveal (self->card);
}
