#include "yut-playback.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-board-view.h"
#include "yut-pace.h"
#include "yut-position-words.h"
#include "yut-review.h"
#include "yut-side-cards.h"
#include "yut-stage.h"
#include "yut-standings.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutPlayback
{
  AdwBin parent_instance;

  YutBoardView *board;
  GtkWidget *controls;
  GtkWidget *play_button;
  GtkBox *panel;
  YutSideCards *cards;

  YutReview *review;
  GSignalGroup *review_signals;
  gboolean shows_better;
  gboolean is_narrow;
  /* The place that the board's animation leads to. */
  guint hopping_to;
};

G_DEFINE_FINAL_TYPE (YutPlayback, yut_playback, ADW_TYPE_BIN)

enum
{
  PROP_REVIEW = 1,
  PROP_NARROW,
  PROP_DETAILS,
  PROP_SHOWS_BETTER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const YutComparison *
get_comparison (YutPlayback *self, guint place)
{
  return self->shows_better
             ? yut_review_entry_get_comparison (yut_review_get_entry (self->review, place))
             : NULL;
}

static YutMarks
mark_place (YutPlayback *self, guint place)
{
  const YutRecord *record = yut_review_get_record (self->review);
  const YutComparison *comparison = get_comparison (self, place);
  const YutEvent *event;
  YutMarks marks = { 0 };

  if (place == 0)
    return marks;

  /* The move may be anyone's. */
  if (comparison != NULL)
    {
      YutComparedWay *played = &marks.compared[YUT_COMPARED_OTHER];

      marks = yut_marks_for_comparison (comparison, TRUE);
      g_strlcpy (played->label, _ ("Played"), sizeof played->label);
      return marks;
    }

  event = yut_record_get_event (record, place - 1);
  marks.side = yut_position_side (&event->before);
  marks.label_at = event->kind == YUT_EVENT_MOVE ? event->move.to.point : YUT_CENTRE;
  g_strlcpy (marks.label, yut_words_throw (event->result), sizeof marks.label);
  if (event->kind == YUT_EVENT_MOVE)
    marks.route = yut_route_for_move (event->move, yut_record_get_rules (record));

  return marks;
}

static void
show_place (YutPlayback *self)
{
  const YutRecord *record = yut_review_get_record (self->review);
  guint cursor = yut_review_get_cursor (self->review);
  guint shown = cursor - (get_comparison (self, cursor) != NULL ? 1 : 0);
  const YutPosition *position = yut_record_get_position_at (record, shown);
  YutStandings standings = yut_standings_at (record, shown);
  YutMarks marks = mark_place (self, cursor);
  g_autofree char *spoken = yut_position_words_all (position, yut_record_get_setup (record));

  self->hopping_to = 0;
  yut_move_animator_stop (yut_board_view_get_animator (self->board));
  yut_board_view_set_position (self->board, position);
  yut_board_view_set_marks (self->board, &marks);
  yut_widget_set_accessible_description (GTK_WIDGET (self->board), spoken);
  g_object_set (self->cards, "position", position, "standings", &standings, NULL);
}

static void
follow_place (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutPlayback *self = YUT_PLAYBACK (widget);

  if (self->hopping_to == 0 || self->hopping_to != yut_review_get_cursor (self->review))
    show_place (self);
}

static void
stepped_cb (YutPlayback *self, const YutEvent *event)
{
  guint place = yut_review_get_cursor (self->review) + 1;

  if (event->kind != YUT_EVENT_MOVE || get_comparison (self, place) != NULL)
    return;

  self->hopping_to = place;
  yut_board_view_set_marks (self->board, NULL);
  yut_board_view_play_move (self->board, event, self->cards, FALSE);
}

static void
label_play_button (GtkWidget *button, const GValue *value, gconstpointer data)
{
  gboolean is_playing = g_value_get_boolean (value);
  const char *label = is_playing ? _ ("Pause") : _ ("Play Back");

  gtk_button_set_icon_name (GTK_BUTTON (button), is_playing ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (button, label);
  yut_widget_set_accessible_label (button, label);
}

static void
set_review (YutPlayback *self, YutReview *review)
{
  const YutSetup *setup;

  if (review == NULL || review == self->review)
    return;
  if (self->review != NULL)
    yut_review_pause (self->review);

  setup = yut_record_get_setup (yut_review_get_record (review));
  g_set_object (&self->review, review);
  g_signal_group_set_target (self->review_signals, review);
  self->hopping_to = 0;
  yut_board_view_set_setup (self->board, setup);
  g_object_set (self->cards, "setup", setup, "cast", yut_review_get_cast (review), NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVIEW]);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutReview *review = YUT_PLAYBACK (widget)->review;

  if (yut_review_is_playing (review))
    yut_review_pause (review);
  else
    yut_review_play (review, yut_pace_demonstration ());
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *steps)
{
  YutReview *review = YUT_PLAYBACK (widget)->review;

  yut_review_pause (review);
  yut_review_go_to (review, (int) yut_review_get_cursor (review) + g_variant_get_int32 (steps));
}

static void
show_threat_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutPlayback *self = YUT_PLAYBACK (widget);
  const YutComparison *comparison = get_comparison (self, yut_review_get_cursor (self->review));

  yut_review_pause (self->review);
  if (comparison != NULL)
    yut_board_view_show_threat (self->board, comparison);
}

static void
yut_playback_unmap (GtkWidget *widget)
{
  yut_review_pause (YUT_PLAYBACK (widget)->review);

  GTK_WIDGET_CLASS (yut_playback_parent_class)->unmap (widget);
}

static void
yut_playback_dispose (GObject *object)
{
  YutPlayback *self = YUT_PLAYBACK (object);

  g_clear_object (&self->review_signals);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (yut_playback_parent_class)->dispose (object);
}

static void
yut_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutPlayback *self = YUT_PLAYBACK (object);

  switch (id)
    {
    case PROP_REVIEW:
      g_value_set_object (value, self->review);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, self->is_narrow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutPlayback *self = YUT_PLAYBACK (object);

  switch (id)
    {
    case PROP_REVIEW:
      set_review (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      yut_set_boolean (self, pspec, &self->is_narrow, g_value_get_boolean (value));
      break;
    case PROP_DETAILS:
      gtk_box_append (self->panel, g_value_get_object (value));
      break;
    case PROP_SHOWS_BETTER:
      self->shows_better = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_playback_class_init (YutPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_playback_dispose;
  object_class->get_property = yut_playback_get_property;
  object_class->set_property = yut_playback_set_property;
  widget_class->unmap = yut_playback_unmap;

  properties[PROP_REVIEW] =
      g_param_spec_object ("review", NULL, NULL, YUT_TYPE_REVIEW, YUT_PARAM_READWRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_DETAILS] =
      g_param_spec_object ("details", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_SHOWS_BETTER] =
      g_param_spec_boolean ("shows-better", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "playback.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "playback.step", "i", step_action);
  gtk_widget_class_install_action (widget_class, "playback.show-threat", NULL, show_threat_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_CONTROL_MASK,
                                       "playback.step", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_CONTROL_MASK,
                                       "playback.step", "i", 1);

  g_type_ensure (YUT_TYPE_BOARD_VIEW);
  g_type_ensure (YUT_TYPE_SIDE_CARDS);
  g_type_ensure (YUT_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/history/yut-playback.ui");
  gtk_widget_class_bind_template_child (widget_class, YutPlayback, board);
  gtk_widget_class_bind_template_child (widget_class, YutPlayback, controls);
  gtk_widget_class_bind_template_child (widget_class, YutPlayback, play_button);
  gtk_widget_class_bind_template_child (widget_class, YutPlayback, panel);
  gtk_widget_class_bind_template_child (widget_class, YutPlayback, cards);
}

static void
yut_playback_init (YutPlayback *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->review_signals = g_signal_group_new (YUT_TYPE_REVIEW);
  g_signal_group_connect_swapped (self->review_signals, "stepped", G_CALLBACK (stepped_cb), self);
  g_signal_connect_object (yut_board_view_get_animator (self->board), "done",
                           G_CALLBACK (show_place), self, G_CONNECT_SWAPPED);

  /* It changes with the cursor, and when the finding there comes in. */
  yut_follow (self, self, "review.entry.graded", follow_place, NULL);
  yut_follow (self->controls, self, "review.entry.spoken-story", yut_announce_value, NULL);
  yut_follow (self->play_button, self, "review.playing", label_play_button, NULL);
}

void
yut_playback_focus (YutPlayback *self)
{
  gtk_widget_grab_focus (self->play_button);
}
