/* What an attempt's text properties say. Each is NULL when there is nothing to say. */

#pragma once

#include "yut-attempt.h"

#define YUT_MISSES_BEFORE_HINT 2

/* The task's card, from top to bottom. Its last line is yut_attempt_dup_hint(). */
const char *yut_attempt_get_heading (YutAttempt *self);
char *yut_attempt_dup_feedback (YutAttempt *self);
const char *yut_attempt_get_task (YutAttempt *self);

/* The throws whose names the learner has met, one bit each. */
guint yut_attempt_find_taught (YutAttempt *self);

/* The YutThrow that the step's own sticks show, or -1. */
int yut_attempt_find_result (YutAttempt *self);

const char *yut_attempt_get_throw_name (YutAttempt *self);
char *yut_attempt_dup_throw_text (YutAttempt *self);
char *yut_attempt_dup_point_text (YutAttempt *self);
