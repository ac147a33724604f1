/* What the kinds of attempt share. */

#pragma once

#include "yut-attempt.h"

/* For a new attempt. @seed is for throws that the step does not list. */
void yut_attempt_begin (YutAttempt *self, const YutStep *step, const YutRules *base, guint64 seed);
guint64 yut_attempt_get_seed (YutAttempt *self);
const YutRules *yut_attempt_get_rules (YutAttempt *self);
YutPosition yut_attempt_read_position (YutAttempt *self);

/* The step's position, in words. */
char *yut_attempt_describe_position (YutAttempt *self);

/* @mistake may be NULL. The first says nothing new; the others emit “judged”. */
void yut_attempt_judge (YutAttempt *self, YutStepStatus status, const YutMistake *mistake);
void yut_attempt_miss (YutAttempt *self, YutStepStatus status, const YutMistake *mistake);
void yut_attempt_solve_if (YutAttempt *self, gboolean is_right);
void yut_attempt_remark (YutAttempt *self, YutAside aside);

/* The first press after a demonstration clears it away. Returns whether there was one. */
gboolean yut_attempt_clear_demonstration (YutAttempt *self);
