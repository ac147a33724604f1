/* One question being asked, and the one answer that it takes.
 *
 * Properties: “prompt”; “note”, on its house rules and how to answer, until it is answered;
 * “guide”, for a question that is answered by moving; and, once it is “answered”: “right”, “wrong”,
 * “verdict”, “explanation” and “comparison”. “speech” says whichever is the latest.
 */

#pragma once

#include "yut-guide.h"
#include "yut-question.h"

#define YUT_TYPE_EXERCISE (yut_exercise_get_type ())
G_DECLARE_FINAL_TYPE (YutExercise, yut_exercise, YUT, EXERCISE, GObject)

YutExercise *yut_exercise_new (const YutQuestion *question);

const YutQuestion *yut_exercise_get_question (YutExercise *self);
const YutSetup *yut_exercise_get_setup (YutExercise *self);
YutGuide *yut_exercise_get_guide (YutExercise *self);

/* Only the first answer counts. The best move is compared in another thread, so that question is
 * “answered” only later. */
void yut_exercise_answer (YutExercise *self, guint answer);
gboolean yut_exercise_is_answered (YutExercise *self);
gboolean yut_exercise_is_right (YutExercise *self);
guint yut_exercise_get_answer (YutExercise *self);

/* The best move against the one that was made, or the next best; NULL for other questions. */
const YutComparison *yut_exercise_get_comparison (YutExercise *self);
