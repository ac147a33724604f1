/* Dragging a piece from the board or its card to one of its marks. This lies over the board, takes
 * no input itself, and draws the piece in hand. */

#pragma once

#include "yut-board-view.h"
#include "yut-game-view.h"
#include "yut-mark-labels.h"

#define YUT_TYPE_PIECE_DRAG (yut_piece_drag_get_type ())
G_DECLARE_FINAL_TYPE (YutPieceDrag, yut_piece_drag, YUT, PIECE_DRAG, GtkWidget)

/* All three are within @view, as @self is. */
void yut_piece_drag_attach (YutPieceDrag *self,
                            YutGameView *view,
                            YutBoardView *board,
                            YutMarkLabels *labels,
                            YutSideCards *cards);

/* Whether the move that is being made now was dragged to its end. */
gboolean yut_piece_drag_is_dropping (YutPieceDrag *self);
void yut_piece_drag_cancel (YutPieceDrag *self);
