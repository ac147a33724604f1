/* Dragging a piece from the board or its card to one of its rings. This lies over the board, takes
 * no input itself, and draws the piece in hand. */

#pragma once

#include "yut-board-view.h"
#include "yut-move-numbers.h"

#define YUT_TYPE_PIECE_DRAG (yut_piece_drag_get_type ())
G_DECLARE_FINAL_TYPE (YutPieceDrag, yut_piece_drag, YUT, PIECE_DRAG, GtkWidget)

/* All three are within @view, as @self is. @view has the game's actions, and a “referee”. */
void yut_piece_drag_attach (YutPieceDrag *self,
                            GtkWidget *view,
                            YutBoardView *board,
                            YutMoveNumbers *numbers,
                            YutSideCards *cards);

/* Whether the move that is being made now was dragged to its end. */
gboolean yut_piece_drag_is_dropping (YutPieceDrag *self);
