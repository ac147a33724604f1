/* What the app's text files share: lines, a limit on their size, and a first line with a version.
 */

#pragma once

#include "yut-text.h"

/* @line is valid UTF-8 without its line end, and may be cut into words. */
typedef gboolean (*YutLineFunc) (char *line, gpointer data, GError **error);

/* Calls @func for each line of @text, with any line ends and byte-order mark. *@number is the line
 * that is being read, and the one that an error names; @func may change it as it fails. */
gboolean
yut_lines_read (GString *text, YutLineFunc func, gpointer data, guint *number, GError **error);

/* Up to one byte more than @most, which shows that a file is too large without reading it all. */
GString *yut_lines_load (const char *path, gsize most, GError **error);

/* Reads the number after a file's first word. Above @newest, the error is YUT_ERROR_NEWER_FORMAT.
 */
gboolean yut_lines_check_version (const char *key, const char *word, guint newest, GError **error);

/* For when every line has been read: fails unless there was a first line and an “end”. */
gboolean
yut_lines_check_whole (gboolean has_begun, gboolean has_ended, guint number, GError **error);
