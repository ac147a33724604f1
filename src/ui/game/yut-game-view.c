#include "yut-game-view.h"

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-board-view.h"
#include "yut-call-view.h"
#include "yut-game-actions.h"
#include "yut-game-keys.h"
#include "yut-game-panel.h"
#include "yut-key-repeats.h"
#include "yut-move-numbers.h"
#include "yut-offer-marks.h"
#include "yut-pace.h"
#include "yut-piece-drag.h"
#include "yut-sound.h"
#include "yut-stage.h"
#include "yut-wind-meter.h"

struct _YutGameView
{
  AdwBin parent_instance;

  GtkOverlay *whole;
  YutStage *stage;
  YutBoardView *board;
  YutMoveNumbers *numbers;
  YutCallView *call;
  YutPieceDrag *drag;
  YutGamePanel *panel;
  GtkWidget *cover;

  /* It owns the referee, the commentary and the actions. */
  YutGameKeys keys;
  GSignalGroup *game_signals;
  GSignalGroup *selection_signals;
  gboolean is_narrow;
  /* While the sticks stay in view after they have landed. */
  guint linger_timer;
  gboolean has_played_since_press;
};

G_DEFINE_FINAL_TYPE (YutGameView, yut_game_view, ADW_TYPE_BIN)

enum
{
  PROP_REFEREE = 1,
  PROP_NARROW,
  PROP_INTRO,
  PROP_FOOTER,
  PROP_OVERLAY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
run_game (YutGameView *self)
{
  YutGame *game = yut_game_view_get_game (self);

  if (game != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    yut_game_run (game, yut_pace_pause (GTK_WIDGET (self), yut_game_get_setup (game)));
}

/* Only the view on show drives a game. GTK can keep an old one alive after a change of language. */
static void
stop_game (YutGameView *self)
{
  if (self->keys.referee != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    yut_game_stop (yut_game_view_get_game (self));
}

static void
said_cb (YutGameView *self, const char *text)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    yut_announce (self, text);
}

/* A lesson or a question introduces its game itself. */
static void
introduce (YutGameView *self)
{
  if (self->keys.referee != NULL && yut_referee_get_kind (self->keys.referee) == YUT_REFEREE_GAME)
    yut_commentary_introduce (self->keys.commentary);
}

static YutSticksView *
get_sticks (YutGameView *self)
{
  return yut_mat_get_sticks (yut_game_panel_get_mat (self->panel));
}

/* The sticks fly over the board. */
static void
spread_mat (YutGameView *self, gboolean spreads)
{
  yut_stage_raise_panel (self->stage, spreads);
  yut_game_panel_spread_mat (self->panel, spreads);
}

static void
set_referee (YutGameView *self, YutReferee *referee)
{
  YutGame *game = referee != NULL ? yut_referee_get_game (referee) : NULL;

  if (self->keys.referee == referee)
    return;

  stop_game (self);
  spread_mat (self, FALSE);
  yut_call_view_call (self->call, NULL);
  g_set_object (&self->keys.referee, referee);
  g_clear_object (&self->keys.actions);
  g_clear_object (&self->keys.commentary);

  if (referee != NULL)
    {
      yut_call_view_set_game (self->call, yut_game_get_setup (game),
                              yut_referee_get_cast (referee));
      self->keys.commentary = yut_commentary_new (referee);
      self->keys.actions = yut_game_actions_new (referee, self->keys.commentary);
      g_signal_connect_object (self->keys.commentary, "said", G_CALLBACK (said_cb), self,
                               G_CONNECT_SWAPPED);
    }
  /* After the commentary, which must hear of an event before its showing can end. */
  g_signal_group_set_target (self->game_signals, game);
  g_signal_group_set_target (self->selection_signals,
                             game != NULL ? yut_game_get_selection (game) : NULL);
  yut_move_numbers_set_game (self->numbers, game);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", self->keys.actions);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REFEREE]);
  introduce (self);
  run_game (self);
}

static void
show_offer (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutGameView *self = YUT_GAME_VIEW (widget);
  YutMarks marks = yut_marks_for_offer (self->keys.referee);
  gboolean compares = marks.compared[YUT_COMPARED_BETTER].n_routes > 0;

  /* Both moves are drawn from where they began, with labels of their own. */
  yut_board_view_set_position (self->board,
                               compares ? &yut_referee_get_comparison (self->keys.referee)->position
                                        : yut_game_get_position (yut_game_view_get_game (self)));
  yut_board_view_set_marks (self->board, &marks);
  gtk_widget_set_visible (GTK_WIDGET (self->numbers), !compares);
  g_object_set (yut_game_panel_get_sides (self->panel), "can-enter",
                (marks.movable & YUT_AT (YUT_YARD)) != 0, NULL);
}

static void
offer_changed_cb (YutGameView *self)
{
  show_offer (GTK_WIDGET (self), NULL, NULL);
}

static void
settled_cb (YutGameView *self)
{
  self->keys.settled_at = g_get_monotonic_time ();
  spread_mat (self, FALSE);
  offer_changed_cb (self);
}

static void
show_advice (GtkWidget *widget, const GValue *advice, gconstpointer data)
{
  YutGameView *self = YUT_GAME_VIEW (widget);

  if (!gtk_widget_get_mapped (widget)
      || yut_referee_get_kind (self->keys.referee) != YUT_REFEREE_GAME)
    return;

  /* A double click must not answer the tutor's question too. */
  self->has_played_since_press |= yut_referee_warns (self->keys.referee);
  yut_game_view_focus_board (self);
}

static void
point_pressed_cb (YutGameView *self, guint point)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "game.press", "u", point);
}

static void
point_hovered_cb (YutGameView *self, guint point)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "game.point-at", "u", point);
}

/* The points' buttons take their own presses. */
static void
paper_pressed_cb (YutGameView *self, int n_presses, double x, double y)
{
  point_pressed_cb (self, yut_board_view_find_point (self->board, x, y));
}

/* The second half of a double click must not play again, wherever the first one did. Nor must a
 * press that was meant for the mat play the card that has just taken its place. */
static void
pressed_cb (YutGameView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  gboolean is_early = target != NULL && yut_game_panel_is_card (self->panel, target)
                      && g_get_monotonic_time () - self->keys.settled_at < YUT_GUARD_MICROSECONDS;

  if (is_early || (n_presses % 2 == 0 && self->has_played_since_press))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->has_played_since_press = FALSE;
}

static void
call_out (YutGameView *self)
{
  const YutRecord *record = yut_game_get_record (yut_game_view_get_game (self));
  YutReaction reaction = yut_reaction_find (record);
  YutMatch match = yut_record_get_match (record);

  /* A task has no wishes, so none can come true. */
  if (yut_referee_get_kind (self->keys.referee) == YUT_REFEREE_TASK
      && reaction.event.kind == YUT_EVENT_THROW)
    reaction = yut_reaction_for_throw (&reaction.event, MAX (reaction.streak, 1) - 1);

  if (yut_match_is_taken (&match))
    yut_sound_play (YUT_SOUND_MATCH);
  else
    yut_sound_play (yut_record_is_out_of_time (record) ? YUT_SOUND_WIN
                                                       : yut_sound_for_reaction (&reaction));
  yut_call_view_call (self->call, &reaction);
}

static void
stepped_cb (YutGameView *self, guint step, YutMoveAnimator *animator)
{
  if (step < yut_move_animator_get_motion (animator)->route.length)
    yut_sound_play (YUT_SOUND_STEP);
  else if (self->keys.referee != NULL)
    call_out (self);
}

static void
shown_cb (gpointer data)
{
  YutGameView *self = data;

  g_clear_handle_id (&self->linger_timer, g_source_remove);
  if (self->keys.referee != NULL)
    yut_game_end_showing (yut_game_view_get_game (self));
}

static void
sticks_moving_cb (YutGameView *self, GParamSpec *pspec, YutSticksView *sticks)
{
  guint linger = yut_pace_linger (GTK_WIDGET (self));

  /* A new throw ends the last one's time in view. */
  g_clear_handle_id (&self->linger_timer, g_source_remove);
  if (yut_sticks_view_is_moving (sticks) || self->keys.referee == NULL)
    return;

  call_out (self);
  yut_mat_name_result (
      yut_game_panel_get_mat (self->panel),
      yut_record_get_last_event (yut_game_get_record (yut_game_view_get_game (self)))->result);
  if (linger > 0)
    self->linger_timer = g_timeout_add_once (linger, shown_cb, self);
  else
    shown_cb (self);
}

static void
hurried_cb (YutGameView *self)
{
  yut_move_animator_skip (yut_board_view_get_animator (self->board));
  yut_sticks_view_land (get_sticks (self));
  g_clear_handle_id (&self->linger_timer, g_source_remove);
}

static void
toss (YutGameView *self)
{
  YutFall fall = yut_referee_find_fall (self->keys.referee);

  g_object_set (yut_game_panel_get_mat (self->panel), "invitation", NULL, NULL);
  yut_mat_name_result (yut_game_panel_get_mat (self->panel), -1);
  spread_mat (self, TRUE);
  yut_sticks_view_toss (get_sticks (self), &fall);
}

static void
played_cb (YutGameView *self, const YutEvent *event, YutGame *game)
{
  gboolean by_person = yut_game_get_setup (game)->kinds[event->player] == YUT_PLAYER_PERSON;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* The button that made a move may have gone with it. A lesson's Show Me keeps the focus. */
  if (by_person
      && (yut_referee_get_kind (self->keys.referee) == YUT_REFEREE_GAME
          || !yut_game_panel_footer_has_focus (self->panel)))
    yut_game_view_focus_board (self);
  self->has_played_since_press |= by_person;

  if (event->source == YUT_SOURCE_REAL_STICKS)
    {
      call_out (self);
      return;
    }

  yut_game_begin_showing (game);
  offer_changed_cb (self);
  if (event->kind != YUT_EVENT_MOVE)
    {
      toss (self);
      return;
    }

  yut_call_view_call (self->call, NULL);
  yut_board_view_play_move (self->board, event, yut_game_panel_get_sides (self->panel),
                            yut_piece_drag_is_dropping (self->drag));
}

static void
jumped_cb (YutGameView *self)
{
  yut_call_view_call (self->call, NULL);
  if (yut_referee_get_kind (self->keys.referee) == YUT_REFEREE_GAME)
    yut_game_view_focus_board (self);
}

/* What the cover hides is out of reach. */
static gboolean
yut_game_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  YutGameView *self = YUT_GAME_VIEW (widget);
  gboolean is_covered = self->cover != NULL && gtk_widget_get_visible (self->cover);

  return gtk_widget_child_focus (is_covered ? self->cover : GTK_WIDGET (self->stage), direction);
}

static void
focus_board_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_game_view_focus_board (YUT_GAME_VIEW (widget));
}

static void
show_threat_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutGameView *self = YUT_GAME_VIEW (widget);
  const YutComparison *comparison = yut_referee_get_comparison (self->keys.referee);

  if (comparison != NULL)
    yut_board_view_show_threat (self->board, comparison);
}

static void
yut_game_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (yut_game_view_parent_class)->map (widget);
  introduce (YUT_GAME_VIEW (widget));
  run_game (YUT_GAME_VIEW (widget));
}

static void
yut_game_view_unmap (GtkWidget *widget)
{
  stop_game (YUT_GAME_VIEW (widget));
  GTK_WIDGET_CLASS (yut_game_view_parent_class)->unmap (widget);
}

static void
yut_game_view_dispose (GObject *object)
{
  YutGameView *self = YUT_GAME_VIEW (object);

  g_clear_handle_id (&self->linger_timer, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->selection_signals);
  g_clear_object (&self->keys.actions);
  g_clear_object (&self->keys.commentary);
  g_clear_object (&self->keys.referee);

  G_OBJECT_CLASS (yut_game_view_parent_class)->dispose (object);
}

static void
yut_game_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutGameView *self = YUT_GAME_VIEW (object);

  switch (id)
    {
    case PROP_REFEREE:
      g_value_set_object (value, self->keys.referee);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, self->is_narrow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_game_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutGameView *self = YUT_GAME_VIEW (object);

  switch (id)
    {
    case PROP_REFEREE:
      set_referee (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      yut_set_boolean (self, pspec, &self->is_narrow, g_value_get_boolean (value));
      break;
    case PROP_INTRO:
      g_object_set_property (G_OBJECT (self->panel), "intro", value);
      break;
    case PROP_FOOTER:
      g_object_set_property (G_OBJECT (self->panel), "footer", value);
      break;
    case PROP_OVERLAY:
      self->cover = g_value_get_object (value);
      gtk_overlay_add_overlay (self->whole, self->cover);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_game_view_class_init (YutGameViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_game_view_dispose;
  object_class->get_property = yut_game_view_get_property;
  object_class->set_property = yut_game_view_set_property;
  widget_class->map = yut_game_view_map;
  widget_class->unmap = yut_game_view_unmap;

  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READWRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_INTRO] =
      g_param_spec_object ("intro", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_FOOTER] =
      g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_OVERLAY] =
      g_param_spec_object ("overlay", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_BOARD_VIEW);
  g_type_ensure (YUT_TYPE_CALL_VIEW);
  g_type_ensure (YUT_TYPE_GAME_PANEL);
  g_type_ensure (YUT_TYPE_MOVE_NUMBERS);
  g_type_ensure (YUT_TYPE_PIECE_DRAG);
  g_type_ensure (YUT_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, YutGameView, whole);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, stage);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, board);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, numbers);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, call);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, drag);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, panel);
  gtk_widget_class_bind_template_callback (widget_class, paper_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, point_hovered_cb);
  gtk_widget_class_bind_template_callback (widget_class, point_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
  widget_class->focus = yut_game_view_focus;
  gtk_widget_class_install_action (widget_class, "view.focus-board", NULL, focus_board_action);
  gtk_widget_class_install_action (widget_class, "view.show-threat", NULL, show_threat_action);
}

static void
yut_game_view_init (YutGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_game_keys_install (&self->keys, GTK_WIDGET (self), GTK_WIDGET (self->board));
  yut_wind_meter_install (GTK_WIDGET (self), GTK_WIDGET (self->board),
                          yut_game_panel_get_mat (self->panel));
  yut_widget_ignore_key_repeats (GTK_WIDGET (self));
  yut_piece_drag_attach (self->drag, GTK_WIDGET (self), self->board, self->numbers,
                         yut_game_panel_get_sides (self->panel));

  self->game_signals = g_signal_group_new (YUT_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "played", G_CALLBACK (played_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "jumped", G_CALLBACK (jumped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "hurried", G_CALLBACK (hurried_cb), self);
  g_signal_group_connect_data (self->game_signals, "settled", G_CALLBACK (settled_cb), self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  self->selection_signals = g_signal_group_new (YUT_TYPE_MOVE_SELECTION);
  g_signal_group_connect_swapped (self->selection_signals, "changed", G_CALLBACK (offer_changed_cb),
                                  self);

  g_signal_connect_object (get_sticks (self), "notify::moving", G_CALLBACK (sticks_moving_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (yut_board_view_get_animator (self->board), "stepped",
                           G_CALLBACK (stepped_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (yut_board_view_get_animator (self->board), "done", G_CALLBACK (shown_cb),
                           self, G_CONNECT_SWAPPED);
  yut_follow (self, self, "referee.comparison", show_offer, NULL);
  yut_follow (self, self, "referee.shows-numbers", show_offer, NULL);
  yut_follow (self, self, "referee.advice", show_advice, NULL);
}

YutGame *
yut_game_view_get_game (YutGameView *self)
{
  return self->keys.referee != NULL ? yut_referee_get_game (self->keys.referee) : NULL;
}

GActionGroup *
yut_game_view_get_actions (YutGameView *self)
{
  return self->keys.actions;
}

gboolean
yut_game_view_focus_board (YutGameView *self)
{
  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}
