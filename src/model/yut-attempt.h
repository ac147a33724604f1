/* One go at one step of a lesson: the learner's answers, and what the lesson says about them.
 *
 * Properties for every kind of step:
 *   “title”, “text”, “rules”, “answers” (a list of YutAnswer), “guide” (for a step with a game)
 *   “verdict”, “solved”, “missed”, and the task's card: “heading”, “feedback”, “task”, “hint”
 * For sticks: “fall”, “throw-name”, “throw-text”, “result” (a YutThrow, or -1), “frequencies”, and
 *   “taught”, the throws whose names the learner has met, one bit each
 * For diagrams and points: “diagram”, “point”, “point-text”
 *
 * Signals: “thrown”, before the step's own sticks change; and “judged”, after a miss or a new
 * verdict.
 */

#pragma once

#include "yut-guide.h"
#include "yut-lessons.h"

/* A chart is done once it holds this many. */
#define YUT_CHART_THROWS 1000

typedef enum
{
  YUT_VERDICT_OPEN,
  /* A wrong move is on the board, waiting to be taken back. */
  YUT_VERDICT_WRONG_MOVE,
  YUT_VERDICT_SOLVED,
} YutVerdict;

/* Where the learner is within the step. */
typedef struct
{
  YutVerdict verdict;
  YutRules rules;
  guint misses;
  /* What was wrong with the last answer; all zero if nothing was. */
  YutMistake mistake;

  /* For the steps that play on the board. */
  YutGame *game;
  YutFall fall;
  /* The point last pressed, or YUT_YARD. */
  YutPoint point;
  YutFrequencies frequencies;
  guint n_throws;
  guint n_goals;
  guint diagram;
  /* The diagrams or points tried so far, one bit each. */
  guint32 tried;
} YutAttemptState;

#define YUT_TYPE_VERDICT (yut_verdict_get_type ())
GType yut_verdict_get_type (void);

#define YUT_TYPE_ATTEMPT (yut_attempt_get_type ())
G_DECLARE_FINAL_TYPE (YutAttempt, yut_attempt, YUT, ATTEMPT, GObject)

/* @seed is for throws that the step does not list. */
YutAttempt *yut_attempt_new (const YutStep *step, guint64 seed);

const YutStep *yut_attempt_get_step (YutAttempt *self);
const YutAttemptState *yut_attempt_get_state (YutAttempt *self);

/* Why the last answer was wrong, or NULL. */
char *yut_attempt_dup_explanation (YutAttempt *self);

/* NULL until there have been two misses. */
char *yut_attempt_dup_hint (YutAttempt *self);

/* The task's card for a screen reader; @with_text puts the step's title and text before it. */
char *yut_attempt_dup_speech (YutAttempt *self, gboolean with_text);

/* The learner's input, besides what goes to the step's game. */
void yut_attempt_turn_stick (YutAttempt *self, guint stick);
void yut_attempt_throw (YutAttempt *self, guint times);
void yut_attempt_choose (YutAttempt *self, guint choice);
void yut_attempt_press_point (YutAttempt *self, YutPoint point);
void yut_attempt_take_back (YutAttempt *self);
