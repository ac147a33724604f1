#include "yut-game-view.h"

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-call-view.h"
#include "yut-game-actions.h"
#include "yut-game-keys.h"
#include "yut-game-panel.h"
#include "yut-offer-marks.h"
#include "yut-pace.h"
#include "yut-piece-drag.h"
#include "yut-sound.h"
#include "yut-stage.h"
#include "yut-widgets.h"

struct _YutGameView
{
  AdwBin parent_instance;

  GtkOverlay *whole;
  GtkOverlay *overlay;
  GtkWidget *cover;
  YutBoardView *board;
  YutMarkLabels *labels;
  YutCallView *call;
  GtkWidget *refusal;
  YutPieceDrag *drag;
  YutGamePanel *panel;

  YutGuide *guide;
  YutCommentary *commentary;
  GActionGroup *actions;
  GSignalGroup *game_signals;
  gboolean is_narrow;
  /* The throw that is in the air. */
  YutEvent toss;
  gboolean has_played_since_press;
};

G_DEFINE_FINAL_TYPE (YutGameView, yut_game_view, ADW_TYPE_BIN)

enum
{
  PROP_GUIDE = 1,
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

static void
stop_game (YutGameView *self)
{
  if (self->guide != NULL)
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
  if (self->guide != NULL && yut_guide_get_kind (self->guide) == YUT_GUIDE_GAME)
    yut_commentary_introduce (self->commentary);
}

static void
set_guide (YutGameView *self, YutGuide *guide)
{
  if (self->guide == guide)
    return;

  stop_game (self);
  yut_piece_drag_cancel (self->drag);
  yut_call_view_call (self->call, NULL);
  g_set_object (&self->guide, guide);
  if (guide != NULL)
    yut_call_view_set_setup (self->call, yut_game_get_setup (yut_guide_get_game (guide)));
  g_clear_object (&self->actions);
  g_clear_object (&self->commentary);
  g_signal_group_set_target (self->game_signals, yut_game_view_get_game (self));
  if (guide != NULL)
    {
      self->commentary = yut_commentary_new (guide);
      self->actions = yut_game_actions_new (guide, self->commentary);
      g_signal_connect_object (self->commentary, "said", G_CALLBACK (said_cb), self,
                               G_CONNECT_SWAPPED);
    }

  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", self->actions);
  /* “table.hint” and “table.result” were released under these names. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", self->actions);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GUIDE]);
  introduce (self);
  run_game (self);
}

/* Over the board or, where that is small, from its top down as far as it needs. */
static void
place_cover (YutGameView *self)
{
  GtkWidget *parent;

  if (self->cover == NULL)
    return;

  parent = gtk_widget_get_parent (g_object_ref (self->cover));
  if (parent != NULL)
    gtk_overlay_remove_overlay (GTK_OVERLAY (parent), self->cover);
  gtk_widget_set_valign (self->cover, self->is_narrow ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  gtk_overlay_add_overlay (self->is_narrow ? self->whole : self->overlay, self->cover);
  g_object_unref (self->cover);
}

static void
show_offer (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutGameView *self = YUT_GAME_VIEW (widget);
  YutMarks marks = yut_marks_for_offer (self->guide);

  /* Both moves are drawn from where they began. */
  if (yut_guide_has_verdict (self->guide))
    yut_board_view_set_position (self->board, &yut_guide_get_comparison (self->guide)->position);
  yut_board_view_set_marks (self->board, &marks);
  yut_mark_labels_show (self->labels, self->guide);
  /* A comparison has labels of its own. */
  gtk_widget_set_visible (GTK_WIDGET (self->labels),
                          marks.compared[YUT_COMPARED_BETTER].n_routes == 0);
  g_object_set (yut_game_panel_get_cards (self->panel), "can-enter",
                (marks.movable & YUT_AT (YUT_YARD)) != 0, NULL);
}

static void
offer_changed_cb (YutGameView *self)
{
  show_offer (GTK_WIDGET (self), NULL, NULL);
}

/* In the other half of the board from the point that it is about. */
static void
place_refusal (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutGameView *self = YUT_GAME_VIEW (widget);
  const YutBoardLayout *layout =
      yut_board_layout_get (yut_game_get_setup (yut_game_view_get_game (self))->shape);
  guint point = g_value_get_uint (value);

  gtk_widget_set_valign (self->refusal,
                         point != YUT_NOWHERE
                                 && layout->centres[point].y > layout->centres[YUT_CENTRE].y
                             ? GTK_ALIGN_START
                             : GTK_ALIGN_END);
}

static void
show_hint (GtkWidget *widget, const GValue *hint, gconstpointer data)
{
  YutGameView *self = YUT_GAME_VIEW (widget);

  if (g_value_get_string (hint) == NULL || !gtk_widget_get_mapped (widget))
    return;

  /* A double click must not answer the tutor's question too. */
  self->has_played_since_press |= yut_guide_warns (self->guide);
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

/* The second half of a double click must not play again, wherever the first one did. */
static void
pressed_cb (YutGameView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (n_presses % 2 == 0 && self->has_played_since_press)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->has_played_since_press = FALSE;
}

static void
call_out (YutGameView *self, const YutEvent *event)
{
  YutSeries series = yut_record_get_series (yut_game_get_record (yut_game_view_get_game (self)));
  gboolean takes_match = yut_event_wins (event) && series.kind != YUT_SERIES_ONE_GAME
                         && yut_series_winner (&series) != YUT_NO_SIDE;

  yut_sound_play (takes_match ? YUT_SOUND_MATCH : yut_sound_for_event (event));
  yut_call_view_call (self->call, event);
}

static void
stepped_cb (YutGameView *self, guint step, YutMoveAnimator *animator)
{
  const YutMotion *motion = yut_move_animator_get_motion (animator);

  if (step < motion->route.length)
    yut_sound_play (YUT_SOUND_STEP);
  else if (self->guide != NULL)
    call_out (self, &motion->event);
}

static void
shown_cb (YutGameView *self)
{
  if (self->guide != NULL)
    yut_game_end_showing (yut_game_view_get_game (self));
}

static void
sticks_moving_cb (YutGameView *self, GParamSpec *pspec, YutSticksView *sticks)
{
  if (yut_sticks_view_is_moving (sticks) || self->guide == NULL)
    return;

  call_out (self, &self->toss);
  shown_cb (self);
}

static void
hurried_cb (YutGameView *self)
{
  yut_move_animator_skip (yut_board_view_get_animator (self->board));
  yut_sticks_view_land (yut_game_panel_get_sticks (self->panel));
}

static void
played_cb (YutGameView *self, const YutEvent *event, YutGame *game)
{
  gboolean by_person = yut_game_get_setup (game)->kinds[event->player] == YUT_PLAYER_PERSON;

  /* The button that made a move may have gone with it. A lesson's Show Me keeps the focus. */
  if (by_person && gtk_widget_get_mapped (GTK_WIDGET (self))
      && (yut_guide_get_kind (self->guide) == YUT_GUIDE_GAME
          || !yut_game_panel_footer_has_focus (self->panel)))
    yut_game_view_focus_board (self);

  yut_sound_prepare ();
  self->has_played_since_press |= by_person;
  yut_piece_drag_cancel (self->drag);

  if (event->kind == YUT_EVENT_MOVE)
    {
      yut_game_begin_showing (game);
      yut_call_view_call (self->call, NULL);
      yut_board_view_play_move (self->board, event, yut_game_panel_get_cards (self->panel),
                                yut_piece_drag_is_dropping (self->drag));
    }
  else if (!by_person || !yut_game_get_setup (game)->real_sticks)
    {
      YutFall fall = yut_guide_find_fall (self->guide);

      yut_game_begin_showing (game);
      self->toss = *event;
      yut_sticks_view_toss (yut_game_panel_get_sticks (self->panel), &fall);
    }
  else
    call_out (self, event);
}

static void
jumped_cb (YutGameView *self)
{
  yut_piece_drag_cancel (self->drag);
  yut_call_view_call (self->call, NULL);
  if (yut_guide_get_kind (self->guide) == YUT_GUIDE_GAME)
    yut_game_view_focus_board (self);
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
  const YutComparison *comparison = yut_guide_get_comparison (self->guide);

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

  g_clear_object (&self->game_signals);
  g_clear_object (&self->actions);
  g_clear_object (&self->commentary);
  g_clear_object (&self->guide);

  G_OBJECT_CLASS (yut_game_view_parent_class)->dispose (object);
}

static void
yut_game_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutGameView *self = YUT_GAME_VIEW (object);

  switch (id)
    {
    case PROP_GUIDE:
      g_value_set_object (value, self->guide);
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
    case PROP_GUIDE:
      set_guide (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      if (yut_set_boolean (self, pspec, &self->is_narrow, g_value_get_boolean (value)))
        place_cover (self);
      break;
    case PROP_INTRO:
    case PROP_FOOTER:
      g_object_set_property (G_OBJECT (self->panel), pspec->name, value);
      break;
    case PROP_OVERLAY:
      self->cover = g_value_get_object (value);
      place_cover (self);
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

  properties[PROP_GUIDE] =
      g_param_spec_object ("guide", NULL, NULL, YUT_TYPE_GUIDE, YUT_PARAM_READWRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_INTRO] =
      g_param_spec_object ("intro", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_FOOTER] =
      g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_OVERLAY] =
      g_param_spec_object ("overlay", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "view.focus-board", NULL, focus_board_action);
  gtk_widget_class_install_action (widget_class, "view.show-threat", NULL, show_threat_action);

  g_type_ensure (YUT_TYPE_BOARD_VIEW);
  g_type_ensure (YUT_TYPE_CALL_VIEW);
  g_type_ensure (YUT_TYPE_GAME_PANEL);
  g_type_ensure (YUT_TYPE_MARK_LABELS);
  g_type_ensure (YUT_TYPE_PIECE_DRAG);
  g_type_ensure (YUT_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, YutGameView, whole);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, overlay);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, board);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, labels);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, call);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, refusal);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, drag);
  gtk_widget_class_bind_template_child (widget_class, YutGameView, panel);

  gtk_widget_class_bind_template_callback (widget_class, point_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, point_hovered_cb);
  gtk_widget_class_bind_template_callback (widget_class, paper_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_game_view_init (YutGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_game_keys_install (self, GTK_WIDGET (self->board));
  yut_piece_drag_attach (self->drag, self, self->board, self->labels,
                         yut_game_panel_get_cards (self->panel));
  g_signal_connect_object (yut_game_panel_get_sticks (self->panel), "notify::moving",
                           G_CALLBACK (sticks_moving_cb), self, G_CONNECT_SWAPPED);

  self->game_signals = g_signal_group_new (YUT_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "played", G_CALLBACK (played_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "jumped", G_CALLBACK (jumped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "hurried", G_CALLBACK (hurried_cb), self);
  g_signal_group_connect_data (self->game_signals, "settled", G_CALLBACK (offer_changed_cb), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (yut_board_view_get_animator (self->board), "stepped",
                           G_CALLBACK (stepped_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (yut_board_view_get_animator (self->board), "done", G_CALLBACK (shown_cb),
                           self, G_CONNECT_SWAPPED);

  yut_follow (self, self, "guide.game.selection.shown", show_offer, NULL);
  yut_follow (self, self, "guide.coach.risks", show_offer, NULL);
  yut_follow (self, self, "guide.comparison", show_offer, NULL);
  yut_follow (self, self, "guide.advice", show_hint, NULL);
  yut_follow (self, self, "guide.refused-point", place_refusal, NULL);
}

YutGame *
yut_game_view_get_game (YutGameView *self)
{
  return self->guide != NULL ? yut_guide_get_game (self->guide) : NULL;
}

YutCommentary *
yut_game_view_get_commentary (YutGameView *self)
{
  return self->commentary;
}

GActionGroup *
yut_game_view_get_actions (YutGameView *self)
{
  return self->actions;
}

gboolean
yut_game_view_focus_board (YutGameView *self)
{
  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}
