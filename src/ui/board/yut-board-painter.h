/* Drawing what stands still on a board: its paper, its special spaces, and the pieces at rest. */

#pragma once

#include "yut-marks.h"
#include "yut-pieces.h"

typedef struct
{
  YutPiecePainter pieces;
  const YutBoardLayout *layout;
  const YutRules *rules;
  guint32 card_spaces;
  const YutPosition *position;
  const YutMarks *marks;
  float size;
} YutBoardPainter;

void yut_board_painter_draw_board (const YutBoardPainter *self, GtkSnapshot *snapshot);

/* Leaves out a group of @n_dragged on the point @dragged. */
void yut_board_painter_draw_pieces (const YutBoardPainter *self,
                                    GtkSnapshot *snapshot,
                                    YutPoint dragged,
                                    guint n_dragged);

/* The faint pieces that the marks call for. Captured ones wait while a move @is_moving. */
void yut_board_painter_draw_ghosts (const YutBoardPainter *self,
                                    GtkSnapshot *snapshot,
                                    gboolean is_moving);
