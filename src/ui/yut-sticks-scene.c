/* Sticks to turn over by hand, or to throw. */

#include <glib/gi18n.h>

#include "yut-caption.h"
#include "yut-pace.h"
#include "yut-scenes.h"
#include "yut-sticks-view.h"
#include "yut-throws-table.h"
#include "yut-widgets.h"
#include "yut-words.h"

G_DECLARE_FINAL_TYPE (YutSticksScene, yut_sticks_scene, YUT, STICKS_SCENE, YutStage)

struct _YutSticksScene
{
  YutStage parent_instance;

  YutLesson *lesson;
  YutSticksView *sticks;
  GtkWidget *buttons[YUT_N_STICKS];
  YutCaption *caption;
  GtkWidget *table;
  /* The throws whose names the learner has met, one bit each. */
  guint taught;
};

G_DEFINE_FINAL_TYPE (YutSticksScene, yut_sticks_scene, YUT_TYPE_STAGE)

static void
label_sticks (YutSticksScene *self, YutSticks sticks)
{
  for (guint i = 0; i < YUT_N_STICKS && self->buttons[i] != NULL; i++)
    {
      gboolean is_marked =
          i == YUT_MARKED_STICK && yut_lesson_get_attempt (self->lesson)->rules.backdo;
      gboolean is_flat = (sticks >> i) & 1;
      g_autofree char *label = g_strdup_printf (
          is_flat ? _ ("Stick %u, flat side up") : _ ("Stick %u, round side up"), i + 1);
      const char *marked =
          is_flat ? _ ("Marked stick, flat side up") : _ ("Marked stick, round side up");

      yut_widget_set_accessible_label (self->buttons[i], is_marked ? marked : label);
    }
}

static void
show_result (YutSticksScene *self)
{
  const YutAttempt *attempt = yut_lesson_get_attempt (self->lesson);
  YutThrow result =
      attempt->is_nak ? YUT_THROW_NAK : yut_sticks_read (attempt->sticks, &attempt->rules);
  gboolean is_thrown = self->buttons[0] == NULL;

  label_sticks (self, attempt->sticks);
  if (is_thrown && attempt->n_throws == 0)
    yut_caption_show_text (self->caption, "", _ ("Press the sticks, or Space, to throw"));
  else if (is_thrown && yut_throw_earns_another (result))
    yut_caption_show_text (self->caption, yut_words_throw_heading (result), _ ("Throw again!"));
  else if (self->taught & (1U << result))
    yut_caption_show_throw (self->caption, result);
  else
    {
      g_autofree char *count =
          g_strdup_printf (_ ("Flat sides up: %d"), __builtin_popcount (attempt->sticks));

      yut_caption_show_text (self->caption, "", count);
    }

  if (!is_thrown || attempt->n_throws > 0)
    yut_throws_table_highlight (self->table, result);
  if (is_thrown && attempt->n_throws > 0)
    yut_widget_set_accessible_description (gtk_widget_get_parent (GTK_WIDGET (self->sticks)),
                                           yut_words_throw (result));
}

static void
turned_cb (YutSticksScene *self)
{
  yut_sticks_view_turn (self->sticks, yut_lesson_get_attempt (self->lesson)->sticks);
  show_result (self);
}

static void
thrown_cb (YutSticksScene *self)
{
  const YutAttempt *attempt = yut_lesson_get_attempt (self->lesson);

  yut_caption_conceal (self->caption);
  yut_sticks_view_toss (self->sticks,
                        (YutFall){ attempt->sticks, attempt->is_nak, attempt->n_throws },
                        yut_pace_toss ());
}

static void
stick_clicked_cb (gpointer self, guint stick)
{
  yut_lesson_turn_stick (YUT_STICKS_SCENE (self)->lesson, stick);
}

static void
mat_clicked_cb (YutSticksScene *self)
{
  if (yut_sticks_view_is_moving (self->sticks))
    yut_sticks_view_land (self->sticks);
  else
    yut_lesson_throw (self->lesson, 1);
}

static GtkWidget *
make_turnable (YutSticksScene *self)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->sticks, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (guint i = 0; i < YUT_N_STICKS; i++)
    {
      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "css-name", "stick", NULL);
      gtk_widget_set_cursor_from_name (self->buttons[i], "pointer");
      yut_button_connect_index (self->buttons[i], stick_clicked_cb, self, i);
      gtk_box_append (GTK_BOX (row), self->buttons[i]);
    }
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), row);
  yut_stage_set_focus_widget (YUT_STAGE (self), self->buttons[0]);
  g_signal_connect_object (self->lesson, "changed", G_CALLBACK (turned_cb), self,
                           G_CONNECT_SWAPPED);

  return overlay;
}

static GtkWidget *
make_throwable (YutSticksScene *self)
{
  GtkWidget *button = yut_sticks_view_make_button (self->sticks);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (mat_clicked_cb), self);
  g_signal_connect_swapped (self->sticks, "landed", G_CALLBACK (show_result), self);
  g_signal_connect_object (self->lesson, "thrown", G_CALLBACK (thrown_cb), self, G_CONNECT_SWAPPED);

  return button;
}

static void
yut_sticks_scene_class_init (YutSticksSceneClass *klass)
{
}

static void
yut_sticks_scene_init (YutSticksScene *self)
{
  yut_stage_set_ratio (YUT_STAGE (self), 0.62);
}

YutStage *
yut_sticks_scene_new (YutLesson *lesson)
{
  YutSticksScene *self = g_object_new (yut_sticks_scene_get_type (), NULL);
  const YutAttempt *attempt = yut_lesson_get_attempt (lesson);
  gboolean by_hand = yut_lesson_get_step (lesson)->kind == YUT_STEP_TURN_STICKS;
  YutThrow throws[YUT_MAX_SCRIPT];

  self->lesson = lesson;
  self->taught = yut_throws_table_all (&attempt->rules);
  yut_step_read_throws (yut_lesson_get_step (lesson), throws);
  if (by_hand && !attempt->rules.backdo)
    self->taught &= (2U << throws[0]) - 1;

  self->sticks = yut_sticks_view_new (&attempt->rules, TRUE);
  yut_sticks_view_set (self->sticks,
                       (YutFall){ attempt->sticks, attempt->is_nak, attempt->n_throws });
  self->caption = yut_caption_new (FALSE);
  self->table = yut_throws_table_new (&attempt->rules, self->taught, FALSE);
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_PICTURE,
                 by_hand ? make_turnable (self) : make_throwable (self));
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_UNDER, GTK_WIDGET (self->caption));
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_PANEL, self->table);
  show_result (self);

  return YUT_STAGE (self);
}
