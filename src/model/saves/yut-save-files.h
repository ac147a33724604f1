/* The files of one saved game: “NAME.yut”, and beside it “NAME.redo” while moves are undone. That
 * is a saved game too: the same one, with those moves still in it. These calls wait for the disk,
 * in any thread. */

#pragma once

#include "yut-files.h"
#include "yut-record.h"

/* The caller owns the records. The second is NULL unless it is a longer form of @record. */
YutRecord *yut_save_files_load (const char *path, GError **error);
YutRecord *yut_save_files_load_undone (const char *path, const YutRecord *record);

/* Atomic, and on the disk when it returns. @undone may be NULL. It refuses a game that would be too
 * large to read again. Each file is first written as @unfinished, which a kill may leave behind. */
gboolean yut_save_files_write (const char *path,
                               const char *unfinished,
                               const YutRecord *record,
                               const YutRecord *undone,
                               GError **error);

/* Whether the files at @path hold this game, in any format, and are untouched since the app put
 * them there: it names such a file by the digest of its text. */
gboolean
yut_save_files_are_own_copy (const char *path, const YutRecord *record, const YutRecord *undone);

/* A short word that tells this game, as it now stands, from any other. */
char *yut_save_files_digest (const YutRecord *record, const YutRecord *undone);

/* The same for the game at @path; NULL if it cannot be read. */
char *yut_save_files_load_digest (const char *path);

gboolean yut_save_files_delete (const char *path, GError **error);
