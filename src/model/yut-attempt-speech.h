/* A lesson's step for someone who does not see it. The caller owns each result. */

#pragma once

#include "yut-attempt.h"

/* The step's text, what its picture shows, its task, and the keys for that. */
char *yut_attempt_speak_step (YutAttempt *self);

/* The task's card: what the lesson makes of the last answer. */
char *yut_attempt_speak_verdict (YutAttempt *self);

/* What the step's own sticks show now; NULL if it has none, or they have not been thrown. */
char *yut_attempt_speak_sticks (YutAttempt *self);

/* What the diagram on show shows; NULL for a step without one. */
char *yut_attempt_speak_diagram (YutAttempt *self);
