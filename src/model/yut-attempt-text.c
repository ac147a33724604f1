#include "yut-attempt-text.h"

#include <glib/gi18n.h>

#include "yut-lesson-words.h"
#include "yut-words.h"

const char *
yut_attempt_get_heading (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);

  if (yut_attempt_get_step (self)->task == NULL)
    return NULL;
  if (state->verdict == YUT_VERDICT_SOLVED)
    return _ ("Well done");
  if (state->verdict == YUT_VERDICT_LOST)
    return _ ("Blue won this time");
  if (yut_attempt_is_missed (self))
    return _ ("Not quite");
  if (state->verdict == YUT_VERDICT_SHOWN || state->aside == YUT_ASIDE_MOVE_SHOWN)
    return _ ("Now you");

  return state->is_demonstrating ? _ ("Watch") : _ ("Your turn");
}

char *
yut_attempt_dup_feedback (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  const YutStep *step = yut_attempt_get_step (self);

  if (step->task == NULL)
    return NULL;
  if (state->verdict == YUT_VERDICT_SOLVED)
    return yut_lesson_words_praise (step);
  if (state->verdict == YUT_VERDICT_SHOWN)
    return g_strdup (_ ("That is how it is done."));
  if (state->verdict == YUT_VERDICT_LOST)
    return g_strdup (_ ("Luck decides many a short game. Play again, or go on."));
  if (state->aside == YUT_ASIDE_OWN_PIECE)
    return g_strdup (_ ("That is your piece. Count the steps from there."));
  if (state->aside == YUT_ASIDE_MOVE_SHOWN)
    return g_strdup (_ ("The move on show is a good one."));

  return yut_attempt_dup_explanation (self);
}

const char *
yut_attempt_get_task (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  const YutStep *step = yut_attempt_get_step (self);

  if (step->task == NULL || state->verdict == YUT_VERDICT_SOLVED
      || state->verdict == YUT_VERDICT_LOST)
    return NULL;
  if (state->verdict == YUT_VERDICT_WRONG_MOVE)
    return _ ("Press the board to take the move back.");
  if (state->verdict == YUT_VERDICT_SHOWN && step->kind == YUT_STEP_PLAY)
    return _ ("Press the board to put the pieces back, and try it yourself.");
  if (state->verdict == YUT_VERDICT_SHOWN && step->kind == YUT_STEP_TURN_STICKS)
    return _ ("Press a stick to put them all back, and try it yourself.");

  return _ (step->task);
}

char *
yut_attempt_dup_explanation (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);

  return yut_lesson_words_mistake (&state->mistake, &state->rules);
}

char *
yut_attempt_dup_hint (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  const char *hint = yut_attempt_get_step (self)->hint;

  if (state->misses < YUT_MISSES_BEFORE_HINT || state->verdict == YUT_VERDICT_SOLVED
      || hint == NULL)
    return NULL;

  return g_strdup_printf (_ ("Hint: %s"), _ (hint));
}

/* Turning the sticks by hand meets the throws in order, each in its own step. */
guint
yut_attempt_find_taught (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  guint throws = yut_rules_list_throws (&state->rules);

  if (yut_attempt_get_step (self)->kind == YUT_STEP_TURN_STICKS && !state->rules.backdo)
    throws &= (2U << state->script[0]) - 1;

  return throws;
}

int
yut_attempt_find_result (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);

  if (state->game != NULL
      || (yut_attempt_get_step (self)->kind != YUT_STEP_TURN_STICKS && state->n_throws == 0))
    return -1;

  return state->fall.is_nak ? YUT_THROW_NAK
                            : (int) yut_sticks_read (state->fall.sticks, &state->rules);
}

const char *
yut_attempt_get_throw_name (YutAttempt *self)
{
  int result = yut_attempt_find_result (self);

  return yut_attempt_get_step (self)->kind != YUT_STEP_CHART && result >= 0
                 && (yut_attempt_find_taught (self) & (1U << result))
             ? yut_words_throw_heading (result)
             : "";
}

char *
yut_attempt_dup_throw_text (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  guint count = state->n_throws;
  int result = yut_attempt_find_result (self);

  if (yut_attempt_get_step (self)->kind == YUT_STEP_CHART)
    return g_strdup_printf (ngettext ("%u throw so far", "%u throws so far", count), count);
  if (result < 0)
    return g_strdup (_ ("Press the sticks, or Space, to throw"));
  if (count > 0 && count < state->script_length && yut_throw_earns_another (result))
    return g_strdup (_ ("Throw again!"));

  return (yut_attempt_find_taught (self) & (1U << result))
             ? g_strdup (yut_words_throw_meaning (result))
             : yut_lesson_words_flat_sides (state->fall.sticks);
}

char *
yut_attempt_dup_point_text (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);

  return yut_attempt_get_step (self)->point == YUT_YARD && state->point != YUT_YARD
             ? yut_lesson_words_point (state->point, &state->rules)
             : NULL;
}
