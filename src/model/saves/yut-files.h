/* Reading and writing the app's own files. These calls wait for the disk, in any thread. */

#pragma once

#include <gio/gio.h>

/* Only an ordinary file, and no more of it than shows that it has over @most bytes. */
GString *yut_files_read (const char *path, gsize most, GError **error);

/* Atomic, and on the disk when it returns. The text is first written as @unfinished, which a kill
 * may leave behind. */
gboolean
yut_files_write (const char *path, const char *unfinished, const char *text, GError **error);

/* The same, for a file that is the only one of its name, and whose folder may be missing. */
gboolean yut_files_store (const char *path, const char *text, GError **error);
gboolean yut_files_make_folder (const char *path, GError **error);

/* Whether anything has that name, even a broken link. */
gboolean yut_files_is_taken (const char *path);

/* Renames a file that cannot be read to “unreadable-N” and @suffix, and returns that path. */
char *yut_files_move_aside (const char *path, const char *suffix, GError **error);

/* Turns the result of a system call on @path into an error. */
gboolean yut_check_call (int result, const char *path, GError **error);
