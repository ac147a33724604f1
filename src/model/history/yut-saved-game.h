/* One entry of Recent Games.
 *
 * Properties: “title”, who plays or, in a match, which game it is; “details”, the rules, the date
 * and how it stands; “readable”, “unfinished”, “in-match”; and for the game that heads its match,
 * “match-title” and “match-score”, which are otherwise NULL.
 */

#pragma once

#include "yut-saves.h"
#include "yut-shelf.h"
#include "yut-statistics.h"
#include "yut-values.h"

#define YUT_TYPE_SAVED_GAME (yut_saved_game_get_type ())
G_DECLARE_FINAL_TYPE (YutSavedGame, yut_saved_game, YUT, SAVED_GAME, GObject)

/* Reads @path, in any thread, and adds the game to @statistics. @shelf names its rules. */
YutSavedGame *yut_saved_game_new (const char *path, YutShelf *shelf, YutStatistics *statistics);

/* The path of its file now, which need not be where it was read. (transfer full) */
char *yut_saved_game_locate (YutSavedGame *self, YutSaves *saves, GError **error);

const YutSetup *yut_saved_game_get_setup (YutSavedGame *self);

YutDeeds yut_saved_game_get_deeds (YutSavedGame *self, guint player);

/* YUT_NO_SIDE unless it is a whole game, from the usual start. */
int yut_saved_game_get_counted_winner (YutSavedGame *self);

/* Who plays, or the name of a file that cannot be read. */
char *yut_saved_game_dup_players (YutSavedGame *self);

/* Puts the newest first, with each match's games together under the latest, which heads them. */
void yut_saved_games_sort (GPtrArray *games);

/* For when the game that headed a match has gone, and @next comes after it in the list. */
void yut_saved_game_hand_over (YutSavedGame *self, YutSavedGame *next);
