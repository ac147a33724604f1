/* A lesson being taken, one step at a time.
 *
 * Properties: “title”; “steps”, a list of YutStepProgress; and, changing together, “index”,
 * “subtitle” and “attempt”; and “recap”, which is NULL until the last step has been left.
 */

#pragma once

#include "yut-attempt-kinds.h"
#include "yut-course.h"
#include "yut-recap.h"

#define YUT_TYPE_LESSON (yut_lesson_get_type ())
G_DECLARE_FINAL_TYPE (YutLesson, yut_lesson, YUT, LESSON, GObject)

/* Starts at the first step that is not done. @seed is for throws that no step lists. */
YutLesson *yut_lesson_new (const YutLessonInfo *info, YutCourse *course, guint64 seed);

const YutLessonInfo *yut_lesson_get_info (YutLesson *self);
const YutLessonPlan *yut_lesson_get_plan (YutLesson *self);
guint yut_lesson_get_index (YutLesson *self);
gboolean yut_lesson_is_at_end (YutLesson *self);
YutAttempt *yut_lesson_get_attempt (YutLesson *self);

/* Starts a new attempt, at the same step too. */
void yut_lesson_go_to (YutLesson *self, guint index);

/* From the last step it goes to the recap, and returns FALSE. A step with no task is done once it
 * is left. */
gboolean yut_lesson_advance (YutLesson *self);
YutRecap *yut_lesson_get_recap (YutLesson *self);

/* Whether the lesson has finished the path. It says so once, here or in its recap. */
gboolean yut_lesson_take_occasion (YutLesson *self);

/* From the recap to the first step that is not done or, if all are, to a fresh go at the lesson. */
void yut_lesson_go_back (YutLesson *self);

/* Demonstrates the answer, or one move of a game, with @pause milliseconds between its parts. */
void yut_lesson_show_me (YutLesson *self, guint pause);
void yut_lesson_stop_showing (YutLesson *self);

/* The lesson to go on to. The end of the path leads to what was left out of it, or else to NULL. */
const YutLessonInfo *yut_lesson_find_next (YutLesson *self);
