/* Sticks to turn over by hand, or to throw. */

#include "yut-caption.h"

#include "yut-bindings.h"
#include "yut-lesson-words.h"
#include "yut-mat.h"
#include "yut-sound.h"
#include "yut-stage.h"
#include "yut-step-panel.h"
#include "yut-step-view.h"
#include "yut-sticks-view.h"
#include "yut-throw-list.h"
#include "yut-toss.h"
#include "yut-widgets.h"
#include "yut-words.h"
#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (YutSticksStep, yut_sticks_step, YUT, STICKS_STEP, YutStepView)

struct _YutSticksStep
{
  YutStepView parent_instance;

  GtkOverlay *overlay;
  GtkWidget *caption;
  YutSticksView *sticks;
  YutThrowList *throws;

  /* One for each stick or, where they are thrown, one for the mat. */
  GtkWidget *buttons[YUT_N_STICKS];
};

G_DEFINE_FINAL_TYPE (YutSticksStep, yut_sticks_step, YUT_TYPE_STEP_VIEW)

static YutAttempt *
get_attempt (YutSticksStep *self)
{
  return yut_step_view_get_attempt (YUT_STEP_VIEW (self));
}

static gboolean
is_by_hand (YutSticksStep *self)
{
  return yut_attempt_get_step (get_attempt (self))->kind == YUT_STEP_TURN_STICKS;
}

/* Not while they are in the air, which would give the throw away. */
static void
show_result (YutSticksStep *self)
{
  const YutAttemptState *state = yut_attempt_get_state (get_attempt (self));
  guint taught;
  int result;

  g_object_get (get_attempt (self), "result", &result, NULL);
  if (result < 0 || yut_sticks_view_is_moving (self->sticks))
    return;

  g_object_get (get_attempt (self), "taught", &taught, NULL);
  yut_throw_list_set_throws (self->throws, &state->rules, taught, FALSE);
  g_object_set (self->throws, "chosen", result, NULL);
  if (!is_by_hand (self))
    {
      yut_sound_play (
          yut_sound_for_event (&(YutEvent){ .kind = YUT_EVENT_THROW, .result = result }));
      g_object_set (self->buttons[0], "invitation",
                    state->status == YUT_STATUS_OPEN ? C_ ("mat", "Throw") : NULL, NULL);
    }

  for (guint i = 0; i < YUT_N_STICKS && is_by_hand (self); i++)
    {
      g_autofree char *label = yut_lesson_words_stick (
          yut_sticks_attempt_get_fall (YUT_STICKS_ATTEMPT (get_attempt (self)))->sticks, i,
          &state->rules);

      yut_widget_set_accessible_label (self->buttons[i], label);
    }
}

static void
thrown_cb (YutSticksStep *self, YutAttempt *attempt)
{
  g_object_set (self->buttons[0], "invitation", NULL, NULL);
  yut_sticks_view_toss (self->sticks, yut_sticks_attempt_get_fall (YUT_STICKS_ATTEMPT (attempt)));
}

static void
mat_clicked_cb (YutSticksStep *self)
{
  if (yut_sticks_view_is_moving (self->sticks))
    yut_sticks_view_land (self->sticks);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "lesson.throw", "u", 1);
}

/* The sticks' view is wider than the mat that it draws. */
static gboolean
place_on_mat (GtkWidget *overlay, GtkWidget *row, GdkRectangle *place)
{
  int width = gtk_widget_get_width (overlay);
  int inset = (int) (YUT_ROW_INSET * (float) width);

  *place = (GdkRectangle){ inset, 0, width - 2 * inset, gtk_widget_get_height (overlay) };

  return TRUE;
}

static void
add_sticks_to_turn (YutSticksStep *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (guint i = 0; i < YUT_N_STICKS; i++)
    {
      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "css-name", "stick", NULL);
      gtk_widget_set_cursor_from_name (self->buttons[i], "pointer");
      gtk_box_append (GTK_BOX (row), self->buttons[i]);
      yut_actionable_set_number (self->buttons[i], "lesson.turn-stick", i);
    }

  self->sticks = g_object_new (YUT_TYPE_STICKS_VIEW, "mat", TRUE, NULL);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->sticks));
  gtk_overlay_add_overlay (self->overlay, row);
  g_signal_connect (self->overlay, "get-child-position", G_CALLBACK (place_on_mat), NULL);
}

static void
add_mat (YutSticksStep *self)
{
  self->buttons[0] = g_object_new (YUT_TYPE_MAT, "invitation", C_ ("mat", "Throw"), NULL);
  self->sticks = yut_mat_get_sticks (YUT_MAT (self->buttons[0]));
  gtk_overlay_set_child (self->overlay, self->buttons[0]);
  g_signal_connect_object (self->buttons[0], "clicked", G_CALLBACK (mat_clicked_cb), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
focus_task (YutStepView *step)
{
  return gtk_widget_grab_focus (YUT_STICKS_STEP (step)->buttons[0]);
}

static void
yut_sticks_step_constructed (GObject *object)
{
  YutSticksStep *self = YUT_STICKS_STEP (object);

  G_OBJECT_CLASS (yut_sticks_step_parent_class)->constructed (object);

  YutAttempt *attempt = get_attempt (self);
  guint taught;

  g_object_get (attempt, "taught", &taught, NULL);
  yut_throw_list_set_throws (self->throws, &yut_attempt_get_state (attempt)->rules, taught, FALSE);
  if (is_by_hand (self))
    add_sticks_to_turn (self);
  else
    add_mat (self);

  /* They must not roll into the places that they begin in. */
  g_object_set (self->sticks, "rolls", FALSE, NULL);
  g_object_bind_property (attempt, "rules", self->sticks, "rules", G_BINDING_SYNC_CREATE);
  g_object_bind_property (attempt, "fall", self->sticks, "fall", G_BINDING_SYNC_CREATE);
  g_object_set (self->sticks, "rolls", is_by_hand (self), NULL);

  g_object_bind_property (self->sticks, "moving", self->caption, "concealed",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->sticks, "notify::moving", G_CALLBACK (show_result), self,
                           G_CONNECT_SWAPPED);
  yut_follow (self, self->sticks, "moving", yut_step_view_hold, NULL);
  g_signal_connect_object (attempt, "thrown", G_CALLBACK (thrown_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (attempt, "notify::result", G_CALLBACK (show_result), self,
                           G_CONNECT_SWAPPED);
  show_result (self);
}

static void
yut_sticks_step_class_init (YutSticksStepClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_sticks_step_constructed;

  YUT_STEP_VIEW_CLASS (klass)->focus_task = focus_task;

  g_type_ensure (YUT_TYPE_CAPTION);
  g_type_ensure (YUT_TYPE_STAGE);
  g_type_ensure (YUT_TYPE_STEP_PANEL);
  g_type_ensure (YUT_TYPE_THROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-sticks-step.ui");
  gtk_widget_class_bind_template_child (widget_class, YutSticksStep, overlay);
  gtk_widget_class_bind_template_child (widget_class, YutSticksStep, caption);
  gtk_widget_class_bind_template_child (widget_class, YutSticksStep, throws);
}

static void
yut_sticks_step_init (YutSticksStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
