/* A question about a board or the sticks, with its answers; and, once any question is answered,
 * the right answer drawn on the board. It activates “quiz.next”.
 *
 * Properties: “asked”, “narrow”.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_QUESTION_VIEW (yut_question_view_get_type ())
G_DECLARE_FINAL_TYPE (YutQuestionView, yut_question_view, YUT, QUESTION_VIEW, AdwBin)

/* On the answers or, after one, on Next. */
void yut_question_view_focus (YutQuestionView *self);

/* Says the question or, once it is answered, the verdict. Focusing does that too. */
void yut_question_view_speak (YutQuestionView *self);
