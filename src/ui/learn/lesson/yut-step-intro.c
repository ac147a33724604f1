#include "yut-step-intro.h"

#include <glib/gi18n.h>

#include "yut-accessible.h"
#include "yut-bindings.h"
#include "yut-item-grid.h"
#include "yut-lesson.h"
#include "yut-play-attempt.h"
#include "yut-sound.h"
#include "yut-teacher.h"
#include "yut-values.h"
#include "yut-widgets.h"

struct _YutStepIntro
{
  AdwBin parent_instance;

  YutTeacher *teacher;
  YutItemGrid *progress;

  YutAttempt *attempt;
  gboolean is_held;
  gboolean has_praised;
};

G_DEFINE_FINAL_TYPE (YutStepIntro, yut_step_intro, ADW_TYPE_BIN)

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
  g_autofree char *label = NULL;
  guint index;

  g_object_get (step, "index", &index, NULL);
  label = g_strdup_printf (_ ("Step %u"), index + 1);
  yut_widget_set_accessible_label (segment, label);
  yut_actionable_set_number (segment, "lesson.go-to", index);
  yut_bind_style (segment, "done", step, "done");
  yut_bind_style (segment, "current", step, "current");

  return segment;
}

static void
speak (YutStepIntro *self)
{
  g_autofree char *text = yut_attempt_dup_text (self->attempt);
  g_autofree char *feedback = yut_attempt_dup_feedback (self->attempt);
  g_autofree char *hint = yut_attempt_dup_hint (self->attempt);
  YutSpeech speech = {
    .tone = yut_attempt_is_missed (self->attempt) ? YUT_TONE_CORRECTION : YUT_TONE_PLAIN,
    .heading = yut_attempt_get_heading (self->attempt),
    .lead = text != NULL ? text : feedback,
    .more = text != NULL && feedback != NULL ? feedback : hint,
    .task = yut_attempt_get_task (self->attempt),
  };

  if (self->is_held)
    return;

  if (yut_attempt_get_state (self->attempt)->status == YUT_STATUS_SOLVED)
    speech.tone = YUT_TONE_PRAISE;
  if (speech.tone == YUT_TONE_PRAISE && speech.heading != NULL && !self->has_praised)
    {
      self->has_praised = TRUE;
      yut_sound_play (YUT_SOUND_STACK);
    }
  yut_teacher_say (self->teacher, &speech);
}

static void
set_lesson (YutStepIntro *self, YutLesson *lesson)
{
  g_autoptr (GListModel) steps = NULL;

  g_object_get (lesson, "steps", &steps, NULL);
  g_object_set (self->progress, "model", g_list_model_get_n_items (steps) > 1 ? steps : NULL, NULL);
  g_set_object (&self->attempt, yut_lesson_get_attempt (lesson));
  g_signal_connect_object (self->attempt, "notify", G_CALLBACK (speak), self, G_CONNECT_SWAPPED);
  speak (self);
}

/* A task that says to throw, throws; one that says to take back, takes back. */
static void
card_pressed_cb (YutStepIntro *self)
{
  YutAttempt *attempt = self->attempt;
  YutGame *game =
      YUT_IS_PLAY_ATTEMPT (attempt) ? yut_play_attempt_get_game (YUT_PLAY_ATTEMPT (attempt)) : NULL;

  if (yut_attempt_get_step (attempt)->kind == YUT_STEP_THROW)
    gtk_widget_activate_action (GTK_WIDGET (self), "lesson.throw", "u", 1);
  else if (yut_attempt_get_state (attempt)->status != YUT_STATUS_OPEN)
    yut_attempt_take_back (attempt);
  else if (game != NULL && yut_game_get_awaits (game) == YUT_AWAITS_THROW)
    gtk_widget_activate_action (GTK_WIDGET (self), "game.throw", NULL);
}

static void
yut_step_intro_dispose (GObject *object)
{
  YutStepIntro *self = YUT_STEP_INTRO (object);

  g_clear_object (&self->attempt);

  G_OBJECT_CLASS (yut_step_intro_parent_class)->dispose (object);
}

static void
yut_step_intro_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutStepIntro *self = YUT_STEP_INTRO (object);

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
yut_step_intro_class_init (YutStepIntroClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_step_intro_dispose;
  object_class->set_property = yut_step_intro_set_property;

  properties[PROP_LESSON] =
      g_param_spec_object ("lesson", NULL, NULL, YUT_TYPE_LESSON, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_ITEM_GRID);
  g_type_ensure (YUT_TYPE_TEACHER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-step-intro.ui");
  gtk_widget_class_bind_template_child (widget_class, YutStepIntro, teacher);
  gtk_widget_class_bind_template_child (widget_class, YutStepIntro, progress);
}

static void
yut_step_intro_init (YutStepIntro *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (click, "released", G_CALLBACK (card_pressed_cb), self);
  gtk_widget_add_controller (yut_teacher_get_bubble (self->teacher), GTK_EVENT_CONTROLLER (click));
  yut_item_grid_set_factory (self->progress, make_segment, NULL);
}

void
yut_step_intro_reveal_task (YutStepIntro *self)
{
  yut_widget_reveal (yut_teacher_get_bubble (self->teacher));
}

void
yut_step_intro_hold (YutStepIntro *self, gboolean holds)
{
  self->is_held = holds;
  speak (self);
}
