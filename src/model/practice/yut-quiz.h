/* A round of practice, or the check “Are You Ready?”: one question after another, and the result.
 *
 * Properties: “title”; “asked”, which is NULL until the first is made; “count” in words and
 * “fraction”; and, once it is “finished”, “passed”, “heading” and “summary”.
 */

#pragma once

#include "yut-course.h"
#include "yut-quiz-plan.h"
#include "yut-quiz-question.h"
#include "yut-readiness.h"

#define YUT_TYPE_QUIZ (yut_quiz_get_type ())
G_DECLARE_FINAL_TYPE (YutQuiz, yut_quiz, YUT, QUIZ, GObject)

YutQuiz *yut_quiz_new_practice (
    YutCourse *course, YutPractice *practice, const YutRules *rules, guint focus, guint32 seed);
YutQuiz *
yut_quiz_new_check (YutCourse *course, YutPractice *practice, const YutRules *rules, guint32 seed);

/* Another of the same kind. */
YutQuiz *yut_quiz_new_like (YutQuiz *other, guint32 seed);

const YutRules *yut_quiz_get_rules (YutQuiz *self);
YutQuizQuestion *yut_quiz_get_asked (YutQuiz *self);
gboolean yut_quiz_is_check (YutQuiz *self);
gboolean yut_quiz_is_finished (YutQuiz *self);

/* Goes on, if the question has been answered. A round's next is made in another thread. */
void yut_quiz_next (YutQuiz *self);

/* What a finished check says to revisit. Returns how many; a round has none. */
guint yut_quiz_list_missed (YutQuiz *self, YutTopic topics[YUT_N_TOPICS]);
