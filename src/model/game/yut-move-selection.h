/* Choosing among the legal moves, each of which has a numbered card.
 *
 * Properties: “cards”, a list of YutMoveCard; “n-moves”; “lit”, the index of the one that Enter
 * would play, or -1; “dragged”, the point whose pieces are in hand, or YUT_NOWHERE. Signal:
 * “changed”, after any of these, or which cards are dimmed.
 */

#pragma once

#include <gio/gio.h>

#include "yut-move-card.h"

typedef enum
{
  /* It means no move. */
  YUT_PRESS_REFUSED,
  /* It could mean several, and the other cards are dimmed. */
  YUT_PRESS_NARROWS,
  /* It only lit the cards up again, or put pieces down. */
  YUT_PRESS_CLEARS,
  /* It means the move that is now lit. */
  YUT_PRESS_PLAYS,
} YutPress;

#define YUT_TYPE_MOVE_SELECTION (yut_move_selection_get_type ())
G_DECLARE_FINAL_TYPE (YutMoveSelection, yut_move_selection, YUT, MOVE_SELECTION, GObject)

YutMoveSelection *yut_move_selection_new (const YutRules *rules);

/* For a learner who is being tested: the cards go in board order, say only the piece and the
 * throw, and none is lit at first. */
void yut_move_selection_be_reticent (YutMoveSelection *self);

/* Offers the moves of @position; none if it is NULL. */
void yut_move_selection_offer (YutMoveSelection *self, const YutPosition *position);

/* Offers no more, but leaves the cards in view, with @played lit if it is one of them. */
void yut_move_selection_close (YutMoveSelection *self, YutMove played);

/* In the cards' order. */
const YutMoveList *yut_move_selection_get_moves (YutMoveSelection *self);
YutMoveCard *yut_move_selection_get_card (YutMoveSelection *self, guint index);
int yut_move_selection_get_lit (YutMoveSelection *self);

/* NULL if none is lit. */
const YutMove *yut_move_selection_get_lit_move (YutMoveSelection *self);

/* The first passes over dimmed cards; the second lights them all again. */
void yut_move_selection_step (YutMoveSelection *self, int direction);
void yut_move_selection_select (YutMoveSelection *self, YutMove move);

/* Pointing lights the card that a press would play, if there is one. */
void yut_move_selection_point_at_card (YutMoveSelection *self, guint index);
void yut_move_selection_point_at (YutMoveSelection *self, YutPoint point);

/* @point may be the yard, home or YUT_NOWHERE. A press never guesses. */
YutPress yut_move_selection_press (YutMoveSelection *self, YutPoint point);

/* A drag lasts until its drop, until it is cleared, or until other moves are offered. */
YutPress yut_move_selection_pick_up (YutMoveSelection *self, YutPoint point);
YutPress yut_move_selection_drop (YutMoveSelection *self, YutPoint point);
YutPoint yut_move_selection_get_dragged (YutMoveSelection *self);
guint yut_move_selection_count_dragged (YutMoveSelection *self);

/* Ends a drag, and lights every card again. Returns whether there was anything to end. */
gboolean yut_move_selection_clear (YutMoveSelection *self);
