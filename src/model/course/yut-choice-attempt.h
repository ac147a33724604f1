/* A step with buttons: the answers to a question, or diagrams to look at in turn.
 *
 * Properties: “answers”, a list of YutAnswer; “diagram”, the YutDiagram on show or NULL.
 */

#pragma once

#include "yut-attempt.h"

#define YUT_TYPE_CHOICE_ATTEMPT (yut_choice_attempt_get_type ())
G_DECLARE_FINAL_TYPE (YutChoiceAttempt, yut_choice_attempt, YUT, CHOICE_ATTEMPT, YutAttempt)

void yut_choice_attempt_choose (YutChoiceAttempt *self, guint choice);
