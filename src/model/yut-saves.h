/* The folder of saved games: “current.yut” for the latest, and “games/” for those before it.
 * These calls wait for the disk; the app writes through YutSaveQueue. */

#pragma once

#include <gio/gio.h>

#include "yut-record.h"

#define YUT_TYPE_SAVES (yut_saves_get_type ())
G_DECLARE_FINAL_TYPE (YutSaves, yut_saves, YUT, SAVES, GObject)

YutSaves *yut_saves_new (const char *folder);

/* The caller owns the record and @kept_at. Returns NULL with no error if there is no game. A file
 * that cannot be read is moved aside, and
 * @kept_at says where it now is. */
YutRecord *yut_saves_load_current (YutSaves *self, char **kept_at, GError **error);

/* The next write is of another game, so the current file must first go to the earlier ones. */
void yut_saves_retire_current (YutSaves *self);

/* Atomic. It fails rather than replace a file that should have been moved away. */
gboolean yut_saves_write_current (YutSaves *self, const YutRecord *record, GError **error);

/* @record, read from @source, is now the current game, so it leaves the earlier ones. */
void yut_saves_drop_earlier_copies (YutSaves *self, const YutRecord *record, const char *source);

/* The paths of the current game and the earlier ones. (transfer full) */
GStrv yut_saves_list (YutSaves *self);
gboolean yut_saves_is_current (YutSaves *self, const char *path);

/* These two take any path, in any thread. The caller owns the record. */
YutRecord *yut_saves_load (const char *path, GError **error);
gboolean yut_saves_delete (const char *path, GError **error);
