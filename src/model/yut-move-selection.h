/* Choosing among the legal moves. While there are any, one of them is always on show, and some are
 * marked: those of the piece or the throw in hand, and every capture.
 *
 * Properties: “shown”, the YutMove on show, which also tells of a change in the marks; and
 * “variants”, a list of YutMoveVariant that is empty unless the selected move can be made in
 * several ways.
 */

#pragma once

#include "yut-move-variant.h"

/* Where one throw takes the pieces of one point. */
typedef struct
{
  /* The first of its moves, among the selection's. */
  guint index;
  /* More than one if the pieces can be hitched or not, say. */
  guint n_moves;
  gboolean is_shown;
} YutMark;

typedef enum
{
  /* It means no move. */
  YUT_PRESS_REFUSED,
  /* It picked a piece up, put one down, or brought moves on show. */
  YUT_PRESS_OFFERS,
  /* The move on show is to be made. */
  YUT_PRESS_CONFIRMS,
} YutPress;

#define YUT_TYPE_MOVE_SELECTION (yut_move_selection_get_type ())
G_DECLARE_FINAL_TYPE (YutMoveSelection, yut_move_selection, YUT, MOVE_SELECTION, GObject)

YutMoveSelection *yut_move_selection_new (const YutRules *rules);

/* Offers the moves of @position; none if it is NULL. */
void yut_move_selection_offer (YutMoveSelection *self, const YutPosition *position);
const YutMoveList *yut_move_selection_get_moves (YutMoveSelection *self);

/* Both are NULL when there is no move. The one on show differs while another is pointed at. */
const YutMove *yut_move_selection_get_selected (YutMoveSelection *self);
const YutMove *yut_move_selection_get_shown (YutMoveSelection *self);

/* The piece that is picked up, or YUT_NOWHERE. */
YutPoint yut_move_selection_get_picked (YutMoveSelection *self);

/* Returns how many. Those that only pointing has added come last, so the others stay put. */
guint yut_move_selection_list_marks (YutMoveSelection *self, YutMark marks[YUT_MAX_MOVES]);

/* Where the other held throws could then take the pieces, while a mark is being looked at. */
void yut_move_selection_list_sequels (YutMoveSelection *self, YutMoveList *sequels);

/* In a task, a move on show would pass for the answer. A reticent selection is blank until the
 * player points at a move or chooses one, and marks no capture unasked. */
void yut_move_selection_set_reticent (YutMoveSelection *self, gboolean is_reticent);
gboolean yut_move_selection_is_blank (YutMoveSelection *self);

gboolean yut_move_selection_has_variants (YutMoveSelection *self);

/* Whether anything has been pointed at or chosen since the moves were offered. */
gboolean yut_move_selection_was_touched (YutMoveSelection *self);

/* What the move on show would do. Returns FALSE if there is none, or the selection is blank. */
gboolean yut_move_selection_preview (YutMoveSelection *self, YutEvent *event);

void yut_move_selection_step (YutMoveSelection *self, int direction);
void yut_move_selection_select (YutMoveSelection *self, YutMove move);

/* Pointing shows what a press would do. @point may be the yard, home or YUT_NOWHERE. */
void yut_move_selection_point_at (YutMoveSelection *self, YutPoint point);
void yut_move_selection_point_at_move (YutMoveSelection *self, guint index);
void yut_move_selection_point_at_throw (YutMoveSelection *self, YutThrow result);

/* A press confirms only if it can mean just one move, and that move could already be seen. */
YutPress yut_move_selection_press (YutMoveSelection *self, YutPoint point);
YutPress yut_move_selection_press_mark (YutMoveSelection *self, guint index);
YutPress yut_move_selection_press_throw (YutMoveSelection *self, YutThrow result);

/* The two ends of a drag. */
YutPress yut_move_selection_pick_up (YutMoveSelection *self, YutPoint point);
YutPress yut_move_selection_drop (YutMoveSelection *self, YutPoint point);
