/* Which steps are done, and which were ever right at the first try. They are stored by key, so
 * added steps disturb nothing.
 */

#pragma once

#include <gio/gio.h>

#include "yut-lessons.h"

typedef struct
{
  GStrv finished;
  GStrv first_tries;
} YutProgress;

/* Returns whether @self changed. */
gboolean yut_progress_read (YutProgress *self, GSettings *settings);
void yut_progress_clear (YutProgress *self);

gboolean yut_progress_has (GStrv keys, const YutLessonInfo *info, const YutStep *step);

void yut_progress_add (GSettings *settings, const char *step_key, gboolean is_first_try);
void yut_progress_reset (GSettings *settings);
