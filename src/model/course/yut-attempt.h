/* One go at one step of a lesson: the learner's answers, and what the lesson says about them. Each
 * kind of step has a subclass with its own state; see yut-attempt-kinds.h.
 *
 * Properties: “rules”; “status”, “solved”, “missed”; and what the teacher
 * says: “text”, “heading”, “feedback”, “task”, “hint”. Signal: “judged”, when that is new.
 */

#pragma once

#include "yut-lessons.h"
#include "yut-values.h"

typedef enum
{
  YUT_STATUS_OPEN,
  /* A wrong move is on the board, waiting to be taken back. */
  YUT_STATUS_WRONG_MOVE,
  /* Show Me's answer is on show, until the next press. */
  YUT_STATUS_SHOWN,
  /* The computer won a whole game, which finishes the step too. */
  YUT_STATUS_LOST,
  YUT_STATUS_SOLVED,
} YutStepStatus;

/* Something to say that is neither praise nor blame. */
typedef enum
{
  YUT_ASIDE_NONE,
  YUT_ASIDE_OWN_PIECE,
  YUT_ASIDE_MOVE_SHOWN,
} YutAside;

/* Where the learner is within a step of any kind. */
typedef struct
{
  YutStepStatus status;
  YutRules rules;
  guint misses;
  /* What was wrong with the last answer; all zero if nothing was. */
  YutMistake mistake;
  YutAside aside;
  /* An answer given now is Show Me's. */
  gboolean is_demonstrating;
  gboolean was_helped;
} YutAttemptState;

#define YUT_TYPE_STEP_STATUS (yut_step_status_get_type ())
GType yut_step_status_get_type (void);

#define YUT_TYPE_ATTEMPT (yut_attempt_get_type ())
G_DECLARE_DERIVABLE_TYPE (YutAttempt, yut_attempt, YUT, ATTEMPT, GObject)

struct _YutAttemptClass
{
  GObjectClass parent_class;

  /* Lays the step out afresh. */
  void (*reset) (YutAttempt *self);
  /* Gives one part of the answer, through the same calls as a learner. */
  void (*answer_part) (YutAttempt *self);
  /* For someone who does not see the step: what its picture shows, and its keys. */
  char *(*describe) (YutAttempt *self);
  const char *(*get_keys) (YutAttempt *self);
  /* Clears a wrong move away. May be NULL. */
  void (*take_back) (YutAttempt *self);
};

const YutStep *yut_attempt_get_step (YutAttempt *self);
const YutAttemptState *yut_attempt_get_state (YutAttempt *self);

YutScene yut_attempt_work_out (YutAttempt *self, const YutDiagram *diagram);

/* What the teacher says, from top to bottom. Each is NULL when there is nothing to say. */
const char *yut_attempt_get_heading (YutAttempt *self);
char *yut_attempt_dup_feedback (YutAttempt *self);
char *yut_attempt_dup_text (YutAttempt *self);
const char *yut_attempt_get_task (YutAttempt *self);
char *yut_attempt_dup_hint (YutAttempt *self);

/* Whether the last answer was wrong; and why, or NULL. */
gboolean yut_attempt_is_missed (YutAttempt *self);
char *yut_attempt_dup_explanation (YutAttempt *self);

/* For a screen reader: the whole step, and the task's card alone. */
char *yut_attempt_speak_step (YutAttempt *self);
char *yut_attempt_speak_feedback (YutAttempt *self);

/* Clears a wrong move, or a finished demonstration, away. */
void yut_attempt_take_back (YutAttempt *self);
void yut_attempt_restart (YutAttempt *self);

/* Gives one part of the answer as if it were the learner's own. */
void yut_attempt_answer_part (YutAttempt *self);

/* Show Me: demonstrates one part, and returns whether there is more. No answer counts from then
 * until the step is restarted. In a whole game it only finds a move, for the learner to make. */
gboolean yut_attempt_show_part (YutAttempt *self);
