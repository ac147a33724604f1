/* A game as it is played: the board, the sides, the sticks, and what to do next. The game runs
 * while this is on show.
 *
 * Properties: “referee”, “narrow”; and widgets of the page's own, “intro” above the panel's text,
 * “footer” at its end, and “overlay”, which covers all of it while it is visible.
 */

#pragma once

#include <adwaita.h>

#include "yut-commentary.h"

#define YUT_TYPE_GAME_VIEW (yut_game_view_get_type ())
G_DECLARE_FINAL_TYPE (YutGameView, yut_game_view, YUT, GAME_VIEW, AdwBin)

YutGame *yut_game_view_get_game (YutGameView *self);

/* See yut-game-actions.h. Within the view their prefix is “game”. */
GActionGroup *yut_game_view_get_actions (YutGameView *self);
gboolean yut_game_view_focus_board (YutGameView *self);
