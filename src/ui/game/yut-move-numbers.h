/* The number of each move, beside the ring where it ends. This lies over the board. */

#pragma once

#include <gtk/gtk.h>

#include "yut-game.h"

#define YUT_TYPE_MOVE_NUMBERS (yut_move_numbers_get_type ())
G_DECLARE_FINAL_TYPE (YutMoveNumbers, yut_move_numbers, YUT, MOVE_NUMBERS, GtkWidget)

/* @game may be NULL, for no numbers. */
void yut_move_numbers_set_game (YutMoveNumbers *self, YutGame *game);

/* The index of the move whose number is at this place, or -1. */
int yut_move_numbers_find (YutMoveNumbers *self, double x, double y);
