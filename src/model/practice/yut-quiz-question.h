/* One question being asked, and the one answer that it takes.
 *
 * Properties: “prompt”; “note”, on its house rules and how to answer, until it is answered;
 * “referee”, for a question that is answered by moving; and, once it is “answered”: “right”,
 * “wrong”, “heading”, “explanation” and “comparison”. “speech” says whichever is the latest.
 */

#pragma once

#include "yut-question.h"
#include "yut-referee.h"

#define YUT_TYPE_QUIZ_QUESTION (yut_quiz_question_get_type ())
G_DECLARE_FINAL_TYPE (YutQuizQuestion, yut_quiz_question, YUT, QUIZ_QUESTION, GObject)

YutQuizQuestion *yut_quiz_question_new (const YutQuestion *question, gboolean has_plain_sticks);

const YutQuestion *yut_quiz_question_get_question (YutQuizQuestion *self);
const YutSetup *yut_quiz_question_get_setup (YutQuizQuestion *self);
YutReferee *yut_quiz_question_get_referee (YutQuizQuestion *self);

/* Only the first answer counts. The best move is compared in another thread, so that question is
 * “answered” only later. */
void yut_quiz_question_answer (YutQuizQuestion *self, guint answer);
/* Adds to the note how the check is passed. */
void yut_quiz_question_open_check (YutQuizQuestion *self);
/* Adds to the explanation that the miss has made the check longer. */
void yut_quiz_question_promise_another (YutQuizQuestion *self);
gboolean yut_quiz_question_is_answered (YutQuizQuestion *self);
gboolean yut_quiz_question_is_right (YutQuizQuestion *self);
guint yut_quiz_question_get_answer (YutQuizQuestion *self);

/* The best move against the one that was made, or the next best; NULL for other questions. */
const YutComparison *yut_quiz_question_get_comparison (YutQuizQuestion *self);

/* For a question about the sticks. */
YutFall yut_quiz_question_find_fall (YutQuizQuestion *self);
