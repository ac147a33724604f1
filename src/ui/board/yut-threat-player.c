#include "yut-threat-player.h"

#include "yut-pace.h"

struct _YutThreatPlayer
{
  GtkWidget *board;
  YutMoveAnimator *animator;

  YutRules rules;
  YutEvent events[YUT_MAX_THREAT_EVENTS];
  guint n_events;
  guint n_begun;
  guint pause;
};

static void
play_next (gpointer data)
{
  YutThreatPlayer *self = data;
  YutMotion motion = { 0 };
  double end;

  self->pause = 0;
  if (self->n_begun == self->n_events)
    {
      yut_threat_player_stop (self);
      return;
    }

  motion.event = self->events[self->n_begun++];
  motion.route = yut_route_for_move (motion.event.move, &self->rules);
  motion.progress = yut_motion_get_start (&motion);
  end = yut_motion_get_length (&motion);
  yut_move_animator_play (self->animator, &motion, end, yut_pace_hops (end - motion.progress));
}

/* With reduced motion, these pauses are all that there is to see. */
static void
moved_cb (YutThreatPlayer *self)
{
  self->pause = g_timeout_add_once (yut_pace_demonstration (), play_next, self);
  gtk_widget_queue_draw (self->board);
}

YutThreatPlayer *
yut_threat_player_new (GtkWidget *board)
{
  YutThreatPlayer *self = g_new0 (YutThreatPlayer, 1);

  self->board = board;
  self->animator = yut_move_animator_new (board);
  g_signal_connect_swapped (self->animator, "done", G_CALLBACK (moved_cb), self);

  return self;
}

void
yut_threat_player_free (YutThreatPlayer *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  g_object_unref (self->animator);
  g_free (self);
}

void
yut_threat_player_play (YutThreatPlayer *self, const YutComparison *comparison)
{
  yut_threat_player_stop (self);
  self->rules = comparison->rules;
  self->n_events = yut_comparison_list_threat (comparison, self->events);
  play_next (self);
}

void
yut_threat_player_stop (YutThreatPlayer *self)
{
  if (self->n_begun == 0)
    return;

  yut_move_animator_stop (self->animator);
  g_clear_handle_id (&self->pause, g_source_remove);
  self->n_begun = 0;
}

const YutPosition *
yut_threat_player_get_position (const YutThreatPlayer *self)
{
  return self->n_begun > 0 ? &self->events[self->n_begun - 1].after : NULL;
}

const YutMotion *
yut_threat_player_get_motion (const YutThreatPlayer *self)
{
  return yut_move_animator_get_motion (self->animator);
}
