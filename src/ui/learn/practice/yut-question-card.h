/* A question in words and, once it is answered, the verdict and the reason. Its property is
 * “asked”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_QUESTION_CARD (yut_question_card_get_type ())
G_DECLARE_FINAL_TYPE (YutQuestionCard, yut_question_card, YUT, QUESTION_CARD, GtkBox)
