/* Text as a spreadsheet copies it: rows of cells, with tabs between them. */

#pragma once

#include <glib.h>

/* Composed, so that Hangul from macOS counts by syllables too; and with single spaces within. */
char *yut_cells_tidy (const char *text);

/* A spreadsheet doubles a cell's quotation marks, and puts two more around it. Marks that are only
 * around a cell may be the writer's own, and stay. */
char *yut_cells_read (const char *cell);

/* A spreadsheet puts a cell with a line break in quotation marks too. This moves its breaks to the
 * end of the row, as blank lines, so that later lines keep their numbers. */
GString *yut_cells_join_broken (const char *text, gsize length);

/* Quotes a @cell that would otherwise seem to go on in the next line. */
void yut_cells_append (GString *text, const char *cell);
