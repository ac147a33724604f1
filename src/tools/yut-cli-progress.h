/* A line of progress on standard error, if that is a terminal. */

#pragma once

#include <glib.h>

/* @next_report begins as 0, and keeps the line from changing too often. */
void yut_progress_show (gint64 *next_report, guint done, guint total);
void yut_progress_clear (void);
