/* Show Me: answering a lesson's step through the same calls as a learner. */

#pragma once

#include "yut-attempt.h"

/* Gives one part of the answer as if it were the learner's own. */
void yut_answer_next_part (YutAttempt *attempt);

/* Demonstrates one part of the answer. Returns whether there is more to show. */
gboolean yut_show_next_part (YutAttempt *attempt);
