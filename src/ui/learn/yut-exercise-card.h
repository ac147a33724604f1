/* A question in words and, once it is answered, the verdict and the reason. Its property is
 * “exercise”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_EXERCISE_CARD (yut_exercise_card_get_type ())
G_DECLARE_FINAL_TYPE (YutExerciseCard, yut_exercise_card, YUT, EXERCISE_CARD, GtkBox)
