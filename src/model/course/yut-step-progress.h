/* One step of the lesson being taken, in its list of them.
 *
 * Properties: “index”, “done”, “current”.
 */

#pragma once

#include "yut-lessons.h"
#include "yut-values.h"

#define YUT_TYPE_STEP_PROGRESS (yut_step_progress_get_type ())
G_DECLARE_FINAL_TYPE (YutStepProgress, yut_step_progress, YUT, STEP_PROGRESS, GObject)

YutStepProgress *yut_step_progress_new (guint index);
void yut_step_progress_update (YutStepProgress *self, gboolean is_done, gboolean is_current);
