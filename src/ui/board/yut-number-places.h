/* Where the moves' numbers go on a board, so that none covers another, a piece or a ring. */

#pragma once

#include "yut-board-layout.h"

/* In the board's unit square. @ends has a point for each number; @occupied is a YUT_AT() set. */
void yut_numbers_place (const YutBoardLayout *layout,
                        const YutPoint *ends,
                        guint count,
                        guint32 occupied,
                        float size,
                        graphene_rect_t *places);
