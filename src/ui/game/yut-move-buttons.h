/* Buttons for the decisions within a move: which held throw, which route, and whether to hitch.
 * Its property is “game”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_MOVE_BUTTONS (yut_move_buttons_get_type ())
G_DECLARE_FINAL_TYPE (YutMoveButtons, yut_move_buttons, YUT, MOVE_BUTTONS, GtkBox)
