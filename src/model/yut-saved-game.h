/* One entry of Recent Games.
 *
 * Properties: “title”, who plays; “details”, the rules, the date and how it stands; “readable” and
 * “unfinished”.
 */

#pragma once

#include "yut-statistics.h"
#include "yut-values.h"

#define YUT_TYPE_SAVED_GAME (yut_saved_game_get_type ())
G_DECLARE_FINAL_TYPE (YutSavedGame, yut_saved_game, YUT, SAVED_GAME, GObject)

/* Reads @path, in any thread, and adds the game to @statistics. */
YutSavedGame *yut_saved_game_new (const char *path, YutStatistics *statistics);

const char *yut_saved_game_get_path (YutSavedGame *self);
char *yut_saved_game_dup_title (YutSavedGame *self);
int yut_saved_game_compare_newest_first (gconstpointer a, gconstpointer b, gpointer data);
