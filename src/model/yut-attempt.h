/* One go at one step of a lesson: the learner's answers, and what the lesson says about them.
 *
 * Properties for every kind of step:
 *   “title”, “text”, “rules”, “answers” (a list of YutAnswer), “guide” (for a step with a game)
 *   “verdict”, “solved”, “missed”, and the task's card: “heading”, “feedback”, “task”, “hint”
 * For sticks: “fall”, “throw-name”, “throw-text”, “result” (a YutThrow, or -1), “frequencies”, and
 *   “taught”, the throws whose names the learner has met, one bit each
 * For diagrams and points: “diagram”, “point”, “point-text”
 *
 * Signals: “thrown”, before the step's own sticks change; and “judged”, when the task's card has
 * something new to say.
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
  /* Show Me's answer is on show, until the next press. */
  YUT_VERDICT_SHOWN,
  /* The computer won a whole game. */
  YUT_VERDICT_LOST,
  YUT_VERDICT_SOLVED,
} YutVerdict;

/* Something to say that is neither praise nor blame. */
typedef enum
{
  YUT_ASIDE_NONE,
  YUT_ASIDE_OWN_PIECE,
  YUT_ASIDE_MOVE_SHOWN,
} YutAside;

/* Where the learner is within the step. */
typedef struct
{
  YutVerdict verdict;
  YutRules rules;
  guint misses;
  /* What was wrong with the last answer; all zero if nothing was. */
  YutMistake mistake;
  YutAside aside;
  /* An answer given now is Show Me's. */
  gboolean is_demonstrating;
  gboolean was_helped;

  /* The throws that the step lists. */
  YutThrow script[YUT_MAX_SCRIPT];
  guint script_length;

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

/* Whether the last answer was wrong. */
gboolean yut_attempt_is_missed (YutAttempt *self);

/* Why the last answer was wrong, or NULL. */
char *yut_attempt_dup_explanation (YutAttempt *self);

/* NULL until there have been two misses. */
char *yut_attempt_dup_hint (YutAttempt *self);

/* The learner's input, besides what goes to the step's game. */
void yut_attempt_turn_stick (YutAttempt *self, guint stick);
void yut_attempt_throw (YutAttempt *self, guint times);
void yut_attempt_choose (YutAttempt *self, guint choice);
void yut_attempt_press_point (YutAttempt *self, YutPoint point);

/* Clears a wrong move, or a finished demonstration, away. */
void yut_attempt_take_back (YutAttempt *self);

/* For Show Me. No answer counts from the first call until the step is restarted. In a whole game it
 * only puts a move on show, and leaves it for the learner to make. */
void yut_attempt_begin_demonstration (YutAttempt *self);
void yut_attempt_show_move (YutAttempt *self, YutMove move);
void yut_attempt_restart (YutAttempt *self);
