/* One of a step's buttons: an answer to a question, or a diagram to look at.
 *
 * Properties: “index”; and “chosen”, “wrong” and “right”.
 */

#pragma once

#include "yut-lessons.h"
#include "yut-values.h"

typedef enum
{
  YUT_ANSWER_PLAIN,
  YUT_ANSWER_CHOSEN,
  YUT_ANSWER_WRONG,
  YUT_ANSWER_RIGHT,
} YutAnswerState;

#define YUT_TYPE_ANSWER (yut_answer_get_type ())
G_DECLARE_FINAL_TYPE (YutAnswer, yut_answer, YUT, ANSWER, GObject)

/* It keeps a copy of @choice. */
YutAnswer *yut_answer_new (guint index, const YutChoice *choice);
void yut_answer_set_state (YutAnswer *self, YutAnswerState state);

const YutChoice *yut_answer_get_choice (YutAnswer *self);
