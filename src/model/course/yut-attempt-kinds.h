/* The attempt for each kind of step. */

#pragma once

#include "yut-choice-attempt.h"
#include "yut-play-attempt.h"
#include "yut-points-attempt.h"
#include "yut-sticks-attempt.h"

/* @seed is for throws that the step does not list. */
YutAttempt *yut_attempt_new (const YutStep *step, const YutRules *base, guint64 seed);
