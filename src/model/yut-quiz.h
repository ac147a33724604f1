/* A round of practice, or the check “Are You Ready?”: one exercise after another, and the result.
 *
 * Properties: “title”; “exercise”, which is NULL until the first is made; “count” in words and
 * “fraction”; and, once it is “finished”, “passed”, “heading” and “summary”.
 */

#pragma once

#include "yut-exercise.h"
#include "yut-readiness.h"
#include "yut-round.h"

#define YUT_TYPE_QUIZ (yut_quiz_get_type ())
G_DECLARE_FINAL_TYPE (YutQuiz, yut_quiz, YUT, QUIZ, GObject)

YutQuiz *
yut_quiz_new_round (YutPractice *practice, const YutRules *rules, guint focus, guint32 seed);
YutQuiz *yut_quiz_new_check (const YutRules *rules, guint32 seed);

/* Another of the same kind. */
YutQuiz *yut_quiz_new_like (YutQuiz *other, guint32 seed);

const YutRules *yut_quiz_get_rules (YutQuiz *self);
YutExercise *yut_quiz_get_exercise (YutQuiz *self);
gboolean yut_quiz_is_finished (YutQuiz *self);

/* Goes on, if the exercise has been answered. A round's next is made in another thread. */
void yut_quiz_next (YutQuiz *self);

/* What a finished check says to revisit. Returns how many; a round has none. */
guint yut_quiz_list_missed (YutQuiz *self, YutTopic topics[YUT_N_TOPICS]);
