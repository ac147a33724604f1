/* A question as text, so that one that was missed comes back the same in any later release. */

#pragma once

#include "yut-question.h"

/* Neither the seed nor the moves' chances are in it, and the question must not be only planned. */
char *yut_question_to_string (const YutQuestion *question);
gboolean yut_question_parse (const char *text, YutQuestion *question);
