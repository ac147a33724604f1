/* A step whose sticks are turned over by hand, thrown, or thrown until a chart fills.
 *
 * Properties: “fall”, “throw-name”, “throw-text”, “result” (a YutThrow, or -1), “frequencies”, and
 * “taught”, the throws whose names the learner has met, one bit each. Signal: “thrown”, before
 * those change.
 */

#pragma once

#include "yut-attempt.h"

/* A chart is done once it holds this many. */
#define YUT_CHART_THROWS 1000

#define YUT_TYPE_STICKS_ATTEMPT (yut_sticks_attempt_get_type ())
G_DECLARE_FINAL_TYPE (YutSticksAttempt, yut_sticks_attempt, YUT, STICKS_ATTEMPT, YutAttempt)

const YutFall *yut_sticks_attempt_get_fall (YutSticksAttempt *self);

/* What the sticks show now; NULL if they have not been thrown. */
char *yut_sticks_attempt_speak (YutSticksAttempt *self);

void yut_sticks_attempt_turn (YutSticksAttempt *self, guint stick);
void yut_sticks_attempt_throw (YutSticksAttempt *self, guint times);
