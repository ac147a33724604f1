/* Every saved game, and what they add up to. Nothing is read until a page asks.
 *
 * Properties: “loading”; “games”, a list of YutSavedGame with the newest first; “names”, a list of
 * YutNameScore; “statistics”.
 */

#pragma once

#include "yut-people.h"
#include "yut-save-queue.h"
#include "yut-saved-game.h"

#define YUT_TYPE_HISTORY (yut_history_get_type ())
G_DECLARE_FINAL_TYPE (YutHistory, yut_history, YUT, HISTORY, GObject)

YutHistory *yut_history_new (YutSaveQueue *queue, YutShelf *shelf, YutPeople *people);

/* Reads the games afresh, in another thread. */
void yut_history_load (YutHistory *self);
gboolean yut_history_is_loading (YutHistory *self);
GListModel *yut_history_get_games (YutHistory *self);

/* Takes @game off the list, if it is still there. */
void yut_history_remove (YutHistory *self, YutSavedGame *game);
