/* Choosing among the legal moves. While there are any, one of them is always on show.
 *
 * Properties: “shown”, the YutMove on show; and “variants”, a list of YutMoveVariant that is empty
 * unless the selected move can be made in several ways.
 */

#pragma once

#include "yut-move-variant.h"

#define YUT_TYPE_MOVE_SELECTION (yut_move_selection_get_type ())
G_DECLARE_FINAL_TYPE (YutMoveSelection, yut_move_selection, YUT, MOVE_SELECTION, GObject)

YutMoveSelection *yut_move_selection_new (const YutRules *rules);

/* Offers the moves of @position; none if it is NULL. */
void yut_move_selection_offer (YutMoveSelection *self, const YutPosition *position);
const YutMoveList *yut_move_selection_get_moves (YutMoveSelection *self);

/* Both are NULL when there is no move. The one on show differs while another is pointed at. */
const YutMove *yut_move_selection_get_selected (YutMoveSelection *self);
const YutMove *yut_move_selection_get_shown (YutMoveSelection *self);

/* In a task, a move on show would pass for the answer. A reticent selection is blank until the
 * player points at a move or chooses one. */
void yut_move_selection_set_reticent (YutMoveSelection *self, gboolean is_reticent);
gboolean yut_move_selection_is_blank (YutMoveSelection *self);

gboolean yut_move_selection_has_variants (YutMoveSelection *self);

/* Whether anything has been pointed at or chosen since the moves were offered. */
gboolean yut_move_selection_was_touched (YutMoveSelection *self);

/* What the move on show would do. Returns FALSE if there is none, or the selection is blank. */
gboolean yut_move_selection_preview (YutMoveSelection *self, YutEvent *event);

void yut_move_selection_step (YutMoveSelection *self, int direction);
void yut_move_selection_select (YutMoveSelection *self, YutMove move);
void yut_move_selection_select_throw (YutMoveSelection *self, YutThrow result);

/* @point may be the yard; pointing at YUT_HOME is pointing at nothing. */
void yut_move_selection_point_at (YutMoveSelection *self, YutPoint point);

/* A click or tap. Returns TRUE if it confirms the move on show; otherwise it may select one. */
gboolean yut_move_selection_press (YutMoveSelection *self, YutPoint point);
