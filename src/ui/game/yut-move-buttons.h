/* A button for each way of making the selected move: its routes, and hitching or not.
 *
 * Its property is “variants”, a list of YutMoveVariant.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_MOVE_BUTTONS (yut_move_buttons_get_type ())
G_DECLARE_FINAL_TYPE (YutMoveButtons, yut_move_buttons, YUT, MOVE_BUTTONS, AdwBin)
