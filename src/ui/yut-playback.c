#include "yut-playback.h"

#include <glib/gi18n.h>

#include "yut-board-view.h"
#include "yut-narration.h"
#include "yut-pace.h"
#include "yut-position-words.h"
#include "yut-side-card.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutPlayback
{
  YutStage parent_instance;

  GtkWidget *controls;
  GtkWidget *play_button;

  YutReview *review;
  gboolean shows_better;
  YutBoardView *board;
  YutSideCard *cards[YUT_MAX_SIDES];
  AdwAnimation *hop;
  YutMotion motion;
  guint play_timer;
};

G_DEFINE_FINAL_TYPE (YutPlayback, yut_playback, YUT_TYPE_STAGE)

static const YutEvent *
get_event (YutPlayback *self)
{
  guint cursor = yut_review_get_cursor (self->review);

  return cursor > 0 ? yut_record_get_event (yut_review_get_record (self->review), cursor - 1)
                    : NULL;
}

static const YutMove *
get_better_move (YutPlayback *self)
{
  const YutFinding *finding =
      yut_review_get_finding (self->review, yut_review_get_cursor (self->review));

  return self->shows_better && finding != NULL && finding->grade != YUT_GRADE_GOOD
             ? &finding->better
             : NULL;
}

static YutMarks
mark_event (const YutEvent *event, const YutMove *better, const YutRules *rules)
{
  YutMarks marks = { .side = yut_position_side (&event->before), .label_at = YUT_CENTRE };

  g_strlcpy (marks.label, better != NULL ? _ ("Better") : yut_words_throw (event->result),
             sizeof marks.label);

  if (event->kind == YUT_EVENT_MOVE)
    {
      marks.route = yut_route_for_move (better != NULL ? *better : event->move, rules);
      marks.label_at = marks.route.points[marks.route.length - 1];
    }

  if (better != NULL)
    {
      marks.is_diagram = TRUE;
      marks.ringed = YUT_AT (marks.label_at);
      marks.beside = yut_route_for_move (event->move, rules);
      g_strlcpy (marks.beside_label, _ ("Played"), sizeof marks.beside_label);
    }

  return marks;
}

static void
show_place (YutPlayback *self)
{
  const YutRecord *record = yut_review_get_record (self->review);
  const YutMove *better = get_better_move (self);
  const YutEvent *event = get_event (self);
  const YutPosition *position = yut_record_get_position_at (
      record, yut_review_get_cursor (self->review) - (better != NULL ? 1 : 0));
  YutMarks marks =
      event != NULL ? mark_event (event, better, yut_record_get_rules (record)) : (YutMarks){ 0 };
  g_autofree char *spoken = yut_position_words_all (position, yut_record_get_setup (record));

  if (yut_animation_is_playing (self->hop))
    return;

  yut_board_view_set_position (self->board, position);
  yut_board_view_set_marks (self->board, &marks);
  yut_widget_set_accessible_description (GTK_WIDGET (self->board), spoken);
  for (guint side = 0; side < position->n_sides; side++)
    yut_side_card_show (self->cards[side], position);
}

static void
hop_frame_cb (double value, gpointer data)
{
  YutPlayback *self = data;

  self->motion.progress = value * yut_motion_get_length (&self->motion);
  if (self->motion.route.length > 0)
    yut_board_view_set_motion (self->board, &self->motion);
}

static void
speak (YutPlayback *self)
{
  guint cursor = yut_review_get_cursor (self->review);
  GtkWidget *button = gtk_widget_get_focus_child (self->controls);
  g_autofree char *story = yut_narrate_place (yut_review_get_record (self->review), cursor);

  if (button != NULL)
    yut_widget_set_accessible_description (button, story);
}

static void
moved_cb (YutPlayback *self, guint from)
{
  const YutEvent *event = get_event (self);
  guint victim = 0;

  adw_animation_reset (self->hop);
  speak (self);

  if (yut_review_get_cursor (self->review) != from + 1 || event->kind != YUT_EVENT_MOVE
      || get_better_move (self) != NULL)
    {
      show_place (self);
      return;
    }

  yut_event_count_captured (event, &victim);
  self->motion = (YutMotion){
    .event = *event,
    .route = yut_route_for_move (event->move,
                                 yut_record_get_rules (yut_review_get_record (self->review))),
    .yard = yut_board_view_locate (self->board, GTK_WIDGET (self->cards[victim])),
  };
  yut_board_view_set_marks (self->board, NULL);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->hop),
                                    yut_pace_hops (yut_motion_get_length (&self->motion)));
  adw_animation_play (self->hop);
}

static void
label_play_button (YutPlayback *self)
{
  const char *label = self->play_timer != 0 ? _ ("Pause") : _ ("Play Back");

  gtk_button_set_icon_name (GTK_BUTTON (self->play_button), self->play_timer != 0
                                                                ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play_button, label);
  yut_widget_set_accessible_label (self->play_button, label);
}

static void
stop_playing (YutPlayback *self)
{
  g_clear_handle_id (&self->play_timer, g_source_remove);
  label_play_button (self);
}

static gboolean
is_at_end (YutPlayback *self)
{
  return yut_review_get_cursor (self->review)
         == yut_record_get_length (yut_review_get_record (self->review));
}

static gboolean
play_on (gpointer data)
{
  YutPlayback *self = data;

  yut_review_go_to (self->review, (int) yut_review_get_cursor (self->review) + 1);
  if (is_at_end (self))
    stop_playing (self);

  return self->play_timer != 0;
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutPlayback *self = YUT_PLAYBACK (widget);

  if (self->play_timer != 0)
    {
      stop_playing (self);
      return;
    }

  yut_review_go_to (self->review,
                    is_at_end (self) ? 0 : (int) yut_review_get_cursor (self->review) + 1);
  self->play_timer = g_timeout_add (yut_pace_pause (widget, NULL), play_on, self);
  label_play_button (self);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *steps)
{
  YutPlayback *self = YUT_PLAYBACK (widget);

  stop_playing (self);
  yut_review_go_to (self->review,
                    (int) yut_review_get_cursor (self->review) + g_variant_get_int32 (steps));
}

static void
yut_playback_dispose (GObject *object)
{
  YutPlayback *self = YUT_PLAYBACK (object);

  g_clear_handle_id (&self->play_timer, g_source_remove);
  g_clear_object (&self->hop);
  G_OBJECT_CLASS (yut_playback_parent_class)->dispose (object);
  g_clear_object (&self->review);
}

static void
yut_playback_class_init (YutPlaybackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_playback_dispose;

  gtk_widget_class_install_action (widget_class, "playback.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "playback.step", "i", step_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_CONTROL_MASK,
                                       "playback.step", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_CONTROL_MASK,
                                       "playback.step", "i", 1);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-playback.ui");
  gtk_widget_class_bind_template_child (widget_class, YutPlayback, controls);
  gtk_widget_class_bind_template_child (widget_class, YutPlayback, play_button);
}

static void
yut_playback_init (YutPlayback *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->hop = yut_animation_new (GTK_WIDGET (self), hop_frame_cb, G_CALLBACK (show_place));
  label_play_button (self);
}

YutPlayback *
yut_playback_new (YutReview *review, gboolean shows_better)
{
  YutPlayback *self = g_object_new (YUT_TYPE_PLAYBACK, NULL);
  const YutSetup *setup = yut_record_get_setup (yut_review_get_record (review));

  self->review = g_object_ref (review);
  self->shows_better = shows_better;

  for (guint side = 0; side < setup->n_sides; side++)
    {
      self->cards[side] = yut_side_card_new (setup, side);
      gtk_widget_set_can_target (GTK_WIDGET (self->cards[side]), FALSE);
      yut_stage_add (YUT_STAGE (self), YUT_ROLE_CARD, GTK_WIDGET (self->cards[side]));
    }

  self->board = yut_board_view_new (setup);
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_PICTURE, GTK_WIDGET (self->board));
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_UNDER, self->controls);
  yut_stage_set_focus_widget (YUT_STAGE (self), self->play_button);

  g_signal_connect_object (review, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "analysed", G_CALLBACK (show_place), self, G_CONNECT_SWAPPED);
  show_place (self);

  return self;
}
