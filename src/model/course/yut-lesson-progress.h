/* One lesson, in the course's list of them.
 *
 * Properties: “info”, “id”, “title”, “summary”; “count” in words, “under-way”, “stars”,
 * “description” for a screen reader; and “next”, for the one that Continue leads to.
 */

#pragma once

#include "yut-lessons.h"
#include "yut-values.h"

#define YUT_MAX_STARS 3

typedef struct
{
  guint n_steps;
  guint n_done;
  /* The steps that can be got wrong, and how many of them were right at the first try. */
  guint n_questions;
  guint n_first_tries;
  /* None until every step is done; then three for all the questions, and two for half of them or
   * all but one. */
  guint stars;
} YutLessonScore;

#define YUT_TYPE_LESSON_PROGRESS (yut_lesson_progress_get_type ())
G_DECLARE_FINAL_TYPE (YutLessonProgress, yut_lesson_progress, YUT, LESSON_PROGRESS, GObject)

YutLessonProgress *yut_lesson_progress_new (const YutLessonInfo *info);
const YutLessonInfo *yut_lesson_progress_get_info (YutLessonProgress *self);
void yut_lesson_progress_update (YutLessonProgress *self, YutLessonScore score, gboolean is_next);
