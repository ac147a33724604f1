/* What an attempt says, on screen and to a screen reader. */

#include <glib/gi18n.h>

#include "yut-attempt-private.h"
#include "yut-lesson-words.h"
#include "yut-play-attempt.h"
#include "yut-position-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

#define MISSES_BEFORE_HINT 1

const char *
yut_attempt_get_heading (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);

  if (yut_attempt_get_step (self)->task == NULL)
    return NULL;
  if (state->status == YUT_STATUS_SOLVED)
    return yut_step_is_question (yut_attempt_get_step (self)) ? _ ("Well done!") : NULL;
  if (state->status == YUT_STATUS_LOST)
    return _ ("Blue won this time");
  if (yut_attempt_is_missed (self))
    return _ ("Not quite");
  if (state->status == YUT_STATUS_SHOWN || state->aside == YUT_ASIDE_MOVE_SHOWN)
    return _ ("Now you");

  return state->is_demonstrating ? _ ("Watch") : NULL;
}

char *
yut_attempt_dup_feedback (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  const YutStep *step = yut_attempt_get_step (self);

  if (step->task == NULL)
    return NULL;
  if (state->status == YUT_STATUS_SOLVED)
    return yut_lesson_words_praise (step, &state->rules);
  if (state->status == YUT_STATUS_SHOWN)
    return g_strdup (_ ("That’s how it’s done."));
  if (state->status == YUT_STATUS_LOST)
    return g_strdup (_ (
        "That happens a lot in a short game. You played it to the end, and that’s what counts."));
  if (state->aside == YUT_ASIDE_OWN_PIECE)
    return g_strdup (_ ("That’s your piece. Count the steps from there."));
  if (state->aside == YUT_ASIDE_MOVE_SHOWN)
    return g_strdup (_ ("I’d play the move that’s lit up."));

  return yut_attempt_dup_explanation (self);
}

/* A puzzle's idea would give its answer away, so it comes last. Any other step's comes first. */
char *
yut_attempt_dup_text (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  const YutStep *step = yut_attempt_get_step (self);

  if (step->win_percent > 0 && state->status == YUT_STATUS_SOLVED)
    return g_strdup (_ (step->text));
  if (state->status != YUT_STATUS_OPEN || yut_attempt_is_missed (self)
      || state->aside != YUT_ASIDE_NONE)
    return NULL;

  /* A game under way needs the room. */
  if (step->kind == YUT_STEP_GAME
      && yut_record_get_length (
             yut_game_get_record (yut_play_attempt_get_game (YUT_PLAY_ATTEMPT (self))))
             > 0)
    return NULL;

  /* Translators: %s is a rule set, such as Family. */
  return step->win_percent > 0 ? yut_sentence (_ ("This puzzle uses the %s rules."),
                                               yut_words_preset (state->rules.preset))
                               : g_strdup (_ (step->text));
}

const char *
yut_attempt_get_task (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  const YutStep *step = yut_attempt_get_step (self);

  if (step->task == NULL || state->status == YUT_STATUS_SOLVED || state->status == YUT_STATUS_LOST)
    return NULL;
  if (state->status == YUT_STATUS_WRONG_MOVE)
    return _ ("Press the board to take the move back.");
  if (state->status == YUT_STATUS_SHOWN && step->kind == YUT_STEP_PLAY)
    return _ ("Press the board to put the pieces back, and try it yourself.");
  if (state->status == YUT_STATUS_SHOWN && step->kind == YUT_STEP_TURN_STICKS)
    return _ ("Press a stick to put them all back, and try it yourself.");

  return _ (step->task);
}

char *
yut_attempt_dup_explanation (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);

  return yut_lesson_words_mistake (&state->mistake);
}

char *
yut_attempt_dup_hint (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  const char *hint = yut_attempt_get_step (self)->hint;

  if (state->misses < MISSES_BEFORE_HINT || state->status == YUT_STATUS_SOLVED || hint == NULL)
    return NULL;

  return g_strdup_printf (_ ("Hint: %s"), _ (hint));
}

char *
yut_attempt_speak_feedback (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  g_autofree char *feedback = yut_attempt_dup_feedback (self);
  GString *text = g_string_new (NULL);
  /* The move was explained when it was made. */
  gboolean is_taken_back = YUT_ATTEMPT_GET_CLASS (self)->take_back != NULL
                           && state->status == YUT_STATUS_OPEN && yut_attempt_is_missed (self);

  if (feedback != NULL && !is_taken_back)
    {
      yut_sentences_append (text, yut_attempt_get_heading (self));
      yut_sentences_append (text, feedback);
      if (state->misses == MISSES_BEFORE_HINT && yut_attempt_is_missed (self))
        yut_sentences_take (text, yut_attempt_dup_hint (self));
    }

  yut_sentences_append (text, state->status == YUT_STATUS_WRONG_MOVE
                                  ? _ ("Enter takes the move back.")
                                  : yut_attempt_get_task (self));

  return g_string_free (text, FALSE);
}

char *
yut_attempt_describe_position (YutAttempt *self)
{
  YutPosition position = yut_attempt_read_position (self);
  g_auto (YutSetup) setup = { 0 };

  yut_setup_init (&setup, yut_attempt_get_rules (self), position.n_sides);

  return yut_position_words_all (&position, &setup);
}

char *
yut_attempt_speak_step (YutAttempt *self)
{
  const YutStep *step = yut_attempt_get_step (self);
  GString *text = g_string_new (NULL);

  yut_sentences_take (text, yut_attempt_dup_text (self));
  yut_sentences_take (text, YUT_ATTEMPT_GET_CLASS (self)->describe (self));
  yut_sentences_take (text, yut_attempt_speak_feedback (self));
  if (step->task != NULL && step->kind != YUT_STEP_RACE
      && yut_attempt_get_state (self)->status == YUT_STATUS_OPEN)
    yut_sentences_append (text, YUT_ATTEMPT_GET_CLASS (self)->get_keys (self));

  return g_string_free (text, FALSE);
}
