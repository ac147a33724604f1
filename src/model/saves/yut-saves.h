/* The folder of saved games: “current.yut” for the latest, and “games/” for those before it.
 *
 * Where several copies of the app run at once, each locks a current file of its own:
 * “current-2.yut” and so on. These calls wait for the disk; the app writes through YutSaveQueue.
 */

#pragma once

#include "yut-save-files.h"

#define YUT_TYPE_SAVES (yut_saves_get_type ())
G_DECLARE_FINAL_TYPE (YutSaves, yut_saves, YUT, SAVES, GObject)

YutSaves *yut_saves_new (const char *folder);

/* The caller owns the record, @undone and @kept_at. Returns NULL with no error if there is no game.
 * A file that cannot be read is moved aside, and @kept_at says where it now is. */
YutRecord *
yut_saves_load_current (YutSaves *self, YutRecord **undone, char **kept_at, GError **error);

/* The next write is of another game, so the current file must first go to the earlier ones. */
void yut_saves_retire_current (YutSaves *self);

/* It fails rather than replace a game that is not yet safe elsewhere. @undone may be NULL. */
gboolean yut_saves_write_current (YutSaves *self,
                                  const YutRecord *record,
                                  const YutRecord *undone,
                                  GError **error);

/* That game is now the current one, so the app's own copy leaves the earlier ones. */
void yut_saves_drop_earlier_copy (YutSaves *self, const YutRecord *record, const YutRecord *undone);

/* The paths of the current games and the earlier ones. (transfer full) */
GStrv yut_saves_list (YutSaves *self);

/* Where the game with @digest is now, since it may have moved to or from the current file after it
 * was listed at @path. @digest is NULL for a file that could not be read. (transfer full) */
char *yut_saves_find (YutSaves *self, const char *path, const char *digest, GError **error);

/* The path of a knock-out's game, or NULL. (transfer full) */
char *yut_saves_find_ticket (YutSaves *self, guint64 ticket);

/* A game in which nothing has happened is no loss, and is not kept among the earlier ones. */
gboolean yut_saves_would_keep (const YutRecord *record, const YutRecord *undone);

gboolean yut_saves_is_current (YutSaves *self, const char *path);

/* Whether the current file is that of the game last loaded or written, not of one before it. */
gboolean yut_saves_is_up_to_date (YutSaves *self);
