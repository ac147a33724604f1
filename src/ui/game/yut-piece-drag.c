#include "yut-piece-drag.h"

#include "yut-bindings.h"
#include "yut-referee.h"
#include "yut-words.h"

#define HELD_SCALE 1.15F

struct _YutPieceDrag
{
  GtkWidget parent_instance;

  GtkWidget *view;
  YutBoardView *board;
  YutMoveNumbers *numbers;
  YutSideCards *cards;

  /* Where the pointer went down, until it has moved far enough; or YUT_NOWHERE. */
  YutPoint source;
  guint side;
  /* In the board's coordinates, which are this widget's too. */
  graphene_point_t pointer;
  gboolean has_left_card;
  gboolean is_dropping;
};

G_DEFINE_FINAL_TYPE (YutPieceDrag, yut_piece_drag, GTK_TYPE_WIDGET)

static YutGame *
get_game (const YutPieceDrag *self)
{
  g_autoptr (YutReferee) referee = NULL;

  g_object_get (self->view, "referee", &referee, NULL);

  return referee != NULL ? yut_referee_get_game (referee) : NULL;
}

static void
act (YutPieceDrag *self, const char *action, guint target)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, "u", target);
}

static guint
count_dragged (const YutPieceDrag *self)
{
  YutGame *game = get_game (self);

  return game != NULL ? yut_move_selection_count_dragged (yut_game_get_selection (game)) : 0;
}

static void
follow_pointer (YutPieceDrag *self, GtkGesture *gesture)
{
  double x;
  double y;

  if (gtk_gesture_get_point (gesture, gtk_gesture_get_last_updated_sequence (gesture), &x, &y)
      && gtk_widget_compute_point (GTK_WIDGET (self->view), GTK_WIDGET (self),
                                   &GRAPHENE_POINT_INIT (x, y), &self->pointer))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The side's own card counts as @card_point. */
static YutPoint
find_point (YutPieceDrag *self, YutPoint card_point)
{
  GtkWidget *card = GTK_WIDGET (yut_side_cards_get_card (self->cards, self->side));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (card, GTK_WIDGET (self), &bounds)
      && graphene_rect_contains_point (&bounds, &self->pointer))
    return card_point;

  return yut_board_view_find_point (self->board, self->pointer.x, self->pointer.y);
}

static void
show_dragged (GtkWidget *widget, const GValue *dragged, gconstpointer data)
{
  YutPieceDrag *self = YUT_PIECE_DRAG (widget);
  YutPoint point = g_value_get_uint (dragged);

  yut_board_view_set_dragged (self->board, point, count_dragged (self));
  if (self->has_left_card || point == YUT_YARD)
    yut_side_card_set_leaving (yut_side_cards_get_card (self->cards, self->side),
                               count_dragged (self));
  self->has_left_card = point == YUT_YARD;
  gtk_widget_queue_draw (widget);
}

static void
begin_cb (YutPieceDrag *self, double x, double y, GtkGesture *gesture)
{
  const YutPosition *position = yut_game_get_position (get_game (self));

  self->side = yut_position_side (position);
  follow_pointer (self, gesture);
  self->source = find_point (self, YUT_YARD);
  if (yut_move_numbers_find (self->numbers, self->pointer.x, self->pointer.y) >= 0
      || (self->source != YUT_YARD
          && yut_side_count_at (&position->sides[self->side], self->source) == 0))
    self->source = YUT_NOWHERE;
}

/* Aims at the number or the point that is under the piece. */
static void
aim (YutPieceDrag *self, const char *number_action, const char *point_action)
{
  const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (get_game (self)));
  YutPoint dragged = yut_move_selection_get_dragged (yut_game_get_selection (get_game (self)));
  int index = yut_move_numbers_find (self->numbers, self->pointer.x, self->pointer.y);

  if (index >= 0 && list->moves[index].group.place.point == dragged)
    act (self, number_action, index);
  else
    act (self, point_action, find_point (self, dragged == YUT_YARD ? YUT_NOWHERE : YUT_HOME));
}

static void
update_cb (YutPieceDrag *self, double x, double y, GtkGesture *gesture)
{
  if (self->source != YUT_NOWHERE
      && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      act (self, "game.pick-up", self->source);
      self->source = YUT_NOWHERE;
    }
  if (count_dragged (self) == 0)
    return;

  follow_pointer (self, gesture);
  aim (self, "game.point-at-card", "game.point-at");
}

static void
put_down (YutPieceDrag *self)
{
  self->source = YUT_NOWHERE;
  if (count_dragged (self) > 0)
    yut_move_selection_clear (yut_game_get_selection (get_game (self)));
}

/* A second finger ends the gesture too, but lets go of nothing. */
static void
end_cb (YutPieceDrag *self, double x, double y, GtkEventController *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_TOUCH_CANCEL;

  self->is_dropping =
      count_dragged (self) > 0 && (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END);
  if (self->is_dropping)
    aim (self, "game.move", "game.drop");
  self->is_dropping = FALSE;
  put_down (self);
}

static void
yut_piece_drag_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutPieceDrag *self = YUT_PIECE_DRAG (widget);
  YutPiecePainter painter = {
    widget, FALSE, yut_board_view_get_square (self->board).size.width * YUT_PIECE_WIDTH
  };

  if (count_dragged (self) == 0)
    return;

  painter.horses = yut_words_say_horses (&yut_game_get_setup (get_game (self))->rules);
  yut_pieces_draw (&painter, snapshot, self->side, count_dragged (self), self->pointer, HELD_SCALE);
}

static void
yut_piece_drag_class_init (YutPieceDragClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = yut_piece_drag_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_piece_drag_init (YutPieceDrag *self)
{
  self->source = YUT_NOWHERE;
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
yut_piece_drag_attach (YutPieceDrag *self,
                       GtkWidget *view,
                       YutBoardView *board,
                       YutMoveNumbers *numbers,
                       YutSideCards *cards)
{
  GtkGesture *gesture = gtk_gesture_drag_new ();

  self->view = view;
  self->board = board;
  self->numbers = numbers;
  self->cards = cards;
  yut_follow (self, view, "referee.game.selection.dragged", show_dragged, NULL);

  g_signal_connect_object (gesture, "drag-begin", G_CALLBACK (begin_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gesture, "drag-update", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gesture, "drag-end", G_CALLBACK (end_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gesture, "cancel", G_CALLBACK (put_down), self, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (gesture), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (gesture));
}

gboolean
yut_piece_drag_is_dropping (YutPieceDrag *self)
{
  return self->is_dropping;
}
