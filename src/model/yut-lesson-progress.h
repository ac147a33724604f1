/* One lesson, in the course's list of them.
 *
 * Properties: “info”, “id”, “title”, “summary”; and “count” in words, “fraction” and “finished”.
 */

#pragma once

#include "yut-lessons.h"
#include "yut-values.h"

#define YUT_TYPE_LESSON_PROGRESS (yut_lesson_progress_get_type ())
G_DECLARE_FINAL_TYPE (YutLessonProgress, yut_lesson_progress, YUT, LESSON_PROGRESS, GObject)

YutLessonProgress *yut_lesson_progress_new (const YutLessonInfo *info);
const YutLessonInfo *yut_lesson_progress_get_info (YutLessonProgress *self);
void yut_lesson_progress_set_done (YutLessonProgress *self, guint n_done);
