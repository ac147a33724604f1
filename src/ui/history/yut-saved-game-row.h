/* A game in Recent Games. Its buttons use the actions “recent.resume”, “recent.play-back” and
 * “recent.delete”, with the game's path. Its property is “item”, a YutSavedGame. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_SAVED_GAME_ROW (yut_saved_game_row_get_type ())
G_DECLARE_FINAL_TYPE (YutSavedGameRow, yut_saved_game_row, YUT, SAVED_GAME_ROW, GtkBox)
