/* Which steps of which lessons are done, and which were ever right at the first try. They are
 * stored by id, so added steps disturb nothing.
 *
 * Properties: “steps-done”, “started”, and “next-lesson”, a const YutLessonInfo * or NULL.
 */

#pragma once

#include "yut-lesson-progress.h"

#define YUT_TYPE_COURSE (yut_course_get_type ())
G_DECLARE_FINAL_TYPE (YutCourse, yut_course, YUT, COURSE, GObject)

YutCourse *yut_course_new (GSettings *settings);

/* A list of YutLessonProgress. */
GListModel *yut_course_get_lessons (YutCourse *self, YutPart part);

gboolean yut_course_is_done (YutCourse *self, const YutLessonInfo *info, guint step);
void yut_course_mark_done (YutCourse *self, const YutLessonInfo *info, guint step);
void yut_course_mark_first_try (YutCourse *self, const YutLessonInfo *info, guint step);
YutLessonScore yut_course_get_score (YutCourse *self, const YutLessonInfo *info);
gboolean yut_course_is_part_done (YutCourse *self, YutPart part);
guint yut_course_count_done (YutCourse *self, const YutLessonInfo *info);
gboolean yut_course_is_started (YutCourse *self);

/* The first step that is not done; 0 if all are. */
guint yut_course_find_step (YutCourse *self, const YutLessonInfo *info);

/* The first lesson that is neither done nor optional, or NULL. */
const YutLessonInfo *yut_course_find_lesson (YutCourse *self);
void yut_course_reset (YutCourse *self);
