/* One entry of Recent Games, and reading them all. */

#pragma once

#include "yut-saves.h"
#include "yut-statistics.h"

#define YUT_TYPE_SAVED_GAME (yut_saved_game_get_type ())
G_DECLARE_FINAL_TYPE (YutSavedGame, yut_saved_game, YUT, SAVED_GAME, GObject)

typedef enum
{
  YUT_SAVED_UNFINISHED,
  YUT_SAVED_FINISHED,
  YUT_SAVED_UNREADABLE,
} YutSavedState;

const char *yut_saved_game_get_path (YutSavedGame *self);
YutSavedState yut_saved_game_get_state (YutSavedGame *self);

/* Who plays; and the rules, the date and how it stands. Both in the language in force. */
char *yut_saved_game_dup_title (YutSavedGame *self);
char *yut_saved_game_dup_details (YutSavedGame *self);

/* Reads every game in another thread. Nothing does so until a page asks. */
void yut_saved_games_load_async (YutSaves *saves,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer data);

/* Newest first; NULL if cancelled. @statistics may be NULL. */
GListStore *yut_saved_games_load_finish (GAsyncResult *result, YutStatistics *statistics);
