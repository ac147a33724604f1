/* How a lesson went, and what to remember of it.
 *
 * Properties, which never change: “picture”, “heading”, “text”, “stars”, “score” (in words),
 * “finished”; “occasion”, if it finished the path; “way-on”, in words; “offers-game”; and
 * “offers-tutor”, after the first game.
 */

#pragma once

#include "yut-lesson-progress.h"
#include "yut-path.h"

#define YUT_TYPE_RECAP (yut_recap_get_type ())
G_DECLARE_FINAL_TYPE (YutRecap, yut_recap, YUT, RECAP, GObject)

/* @next is the lesson that follows, or NULL. */
YutRecap *yut_recap_new (const YutLessonPlan *plan,
                         const YutLessonInfo *next,
                         YutLessonScore score,
                         gboolean finishes_path);

/* All of it, for a screen reader. */
char *yut_recap_dup_speech (YutRecap *self);
