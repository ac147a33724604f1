/* How a lesson went, and what to remember of it.
 *
 * Properties, which never change: “info”, “heading”, “text”, “stars”, “score” (in words),
 * “finished”; and for the lesson that finishes a part, “occasion” and “outlook”.
 */

#pragma once

#include "yut-lesson-progress.h"

#define YUT_TYPE_RECAP (yut_recap_get_type ())
G_DECLARE_FINAL_TYPE (YutRecap, yut_recap, YUT, RECAP, GObject)

YutRecap *yut_recap_new (const YutLessonInfo *info, YutLessonScore score, gboolean finishes_part);

/* All of it, for a screen reader. */
char *yut_recap_dup_speech (YutRecap *self);
