#include "yut-move-animator.h"

#include "yut-widgets.h"

struct _YutMoveAnimator
{
  GObject parent_instance;

  GtkWidget *board;
  AdwAnimation *animation;
  YutMotion motion;
  gboolean is_playing;
  guint step;
};

G_DEFINE_FINAL_TYPE (YutMoveAnimator, yut_move_animator, G_TYPE_OBJECT)

enum
{
  STEPPED,
  DONE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
frame_cb (double progress, gpointer data)
{
  YutMoveAnimator *self = data;
  guint step = MIN ((guint) fmax (progress, 0), self->motion.route.length);

  if (!self->is_playing)
    return;

  self->motion.progress = progress;
  gtk_widget_queue_draw (self->board);
  if (step != self->step)
    {
      self->step = step;
      g_signal_emit (self, signals[STEPPED], 0, step);
    }
}

static void
done_cb (YutMoveAnimator *self)
{
  self->is_playing = FALSE;
  g_signal_emit (self, signals[DONE], 0);
}

static void
yut_move_animator_dispose (GObject *object)
{
  YutMoveAnimator *self = YUT_MOVE_ANIMATOR (object);

  self->is_playing = FALSE;
  if (self->animation != NULL)
    g_signal_handlers_disconnect_by_data (self->animation, self);
  g_clear_object (&self->animation);

  G_OBJECT_CLASS (yut_move_animator_parent_class)->dispose (object);
}

static void
yut_move_animator_class_init (YutMoveAnimatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = yut_move_animator_dispose;

  signals[STEPPED] = g_signal_new ("stepped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[DONE] = g_signal_new ("done", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
yut_move_animator_init (YutMoveAnimator *self)
{
}

YutMoveAnimator *
yut_move_animator_new (GtkWidget *board)
{
  YutMoveAnimator *self = g_object_new (YUT_TYPE_MOVE_ANIMATOR, NULL);

  self->board = board;
  self->animation = adw_timed_animation_new (
      board, 0, 1, 1, adw_callback_animation_target_new (frame_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (done_cb), self);

  return self;
}

void
yut_move_animator_play (YutMoveAnimator *self,
                        const YutMotion *motion,
                        double end,
                        guint milliseconds)
{
  yut_move_animator_stop (self);
  self->motion = *motion;
  self->step = (guint) fmax (motion->progress, 0);
  g_object_set (self->animation, "value-from", motion->progress, "value-to", end, "duration",
                milliseconds, NULL);

  self->is_playing = TRUE;
  gtk_widget_queue_draw (self->board);
  adw_animation_play (self->animation);
}

void
yut_move_animator_skip (YutMoveAnimator *self)
{
  if (self->is_playing)
    adw_animation_skip (self->animation);
}

void
yut_move_animator_stop (YutMoveAnimator *self)
{
  self->is_playing = FALSE;
  adw_animation_reset (self->animation);
  gtk_widget_queue_draw (self->board);
}

const YutMotion *
yut_move_animator_get_motion (YutMoveAnimator *self)
{
  return self->is_playing ? &self->motion : NULL;
}
