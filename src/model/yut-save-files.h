/* The files of one saved game: “NAME.yut”, and beside it “NAME.redo” while moves are undone. That
 * is a saved game too: the same one, with those moves still in it. These calls wait for the disk,
 * in any thread. */

#pragma once

#include <gio/gio.h>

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

/* Whether the game at @path is @record and @undone, letter for letter as the app writes them. */
gboolean yut_save_files_hold (const char *path, const YutRecord *record, const YutRecord *undone);

gboolean yut_save_files_delete (const char *path, GError **error);

/* Turns the result of a system call on @path into an error. */
gboolean yut_check_call (int result, const char *path, GError **error);

/* The text of @record, or NULL if that is too large to be read again. */
char *yut_record_to_readable_string (const YutRecord *record, GError **error);
