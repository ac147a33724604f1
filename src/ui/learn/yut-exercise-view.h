/* A question about a board or the sticks, with its answers; and, once any question is answered,
 * the right answer drawn on the board. It activates “quiz.next”.
 *
 * Properties: “exercise”, “narrow”.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_EXERCISE_VIEW (yut_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (YutExerciseView, yut_exercise_view, YUT, EXERCISE_VIEW, AdwBin)

/* On the answers or, after one, on Next. */
void yut_exercise_view_focus (YutExerciseView *self);

/* Says the question or, once it is answered, the verdict. Focusing does that too. */
void yut_exercise_view_speak (YutExerciseView *self);
