/* The end of a game, which fills the window: the winners' faces, the score, the awards, and what to
 * do next. It shows itself once the game of its “referee” is over, and then takes the focus.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_ENDING (yut_ending_get_type ())
G_DECLARE_FINAL_TYPE (YutEnding, yut_ending, YUT, ENDING, AdwBin)
