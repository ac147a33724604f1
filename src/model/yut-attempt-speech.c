#include "yut-attempt-speech.h"

#include <glib/gi18n.h>

#include "yut-attempt-text.h"
#include "yut-lesson-words.h"
#include "yut-position-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

static void
append_picture (GString *text, YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  const YutStep *step = yut_attempt_get_step (self);

  if (step->position != NULL)
    {
      YutPosition position = yut_lesson_read_position (step->position, &state->rules);
      g_auto (YutSetup) setup = { 0 };

      yut_setup_init (&setup, &state->rules, position.n_sides);
      yut_sentences_take (text, yut_position_words_all (&position, &setup));
    }
  else if (step->kind == YUT_STEP_QUIZ || step->kind == YUT_STEP_TURN_STICKS)
    {
      yut_sentences_take (text, yut_lesson_words_flat_sides (state->fall.sticks));
      if (state->rules.backdo)
        yut_sentences_take (
            text, yut_lesson_words_stick (state->fall.sticks, YUT_MARKED_STICK, &state->rules));
    }
  else
    yut_sentences_take (text, yut_attempt_speak_diagram (self));
}

static void
append_keys (GString *text, YutAttempt *self)
{
  const YutStep *step = yut_attempt_get_step (self);

  if (step->kind == YUT_STEP_THROW || step->kind == YUT_STEP_GAME
      || (step->kind == YUT_STEP_PLAY && yut_attempt_get_state (self)->script_length > 0))
    yut_sentences_append (text, _ ("Space throws."));

  if (step->kind == YUT_STEP_PLAY || step->kind == YUT_STEP_GAME)
    yut_sentences_append (text, yut_position_words_keys ());
  else if (step->kind == YUT_STEP_POINTS)
    yut_sentences_append (text, yut_position_words_point_keys ());
  else if (step->kind == YUT_STEP_TURN_STICKS)
    yut_sentences_append (text, _ ("Space turns a stick over, and Tab goes to the next."));
  else if (step->kind != YUT_STEP_THROW)
    yut_sentences_append (text, _ ("Tab goes from button to button, and Enter presses one."));
}

char *
yut_attempt_speak_step (YutAttempt *self)
{
  const YutStep *step = yut_attempt_get_step (self);
  const YutAttemptState *state = yut_attempt_get_state (self);
  GString *text = g_string_new (NULL);

  yut_sentences_append (text, _ (step->title));
  yut_sentences_append (text, _ (step->text));
  /* A game that the learner comes back to has moved on, and P reads it. */
  if (state->game == NULL || yut_record_get_length (yut_game_get_record (state->game)) == 0)
    append_picture (text, self);
  yut_sentences_take (text, yut_attempt_speak_verdict (self));
  if (step->task != NULL && state->verdict == YUT_VERDICT_OPEN)
    append_keys (text, self);

  return g_string_free (text, FALSE);
}

char *
yut_attempt_speak_verdict (YutAttempt *self)
{
  const YutAttemptState *state = yut_attempt_get_state (self);
  g_autofree char *feedback = yut_attempt_dup_feedback (self);
  GString *text = g_string_new (NULL);
  /* The move was explained when it was made. */
  gboolean is_taken_back =
      state->game != NULL && state->verdict == YUT_VERDICT_OPEN && yut_attempt_is_missed (self);

  if (feedback != NULL && !is_taken_back)
    {
      yut_sentences_append (text, yut_attempt_get_heading (self));
      yut_sentences_append (text, feedback);
      if (state->misses == YUT_MISSES_BEFORE_HINT && yut_attempt_is_missed (self))
        yut_sentences_take (text, yut_attempt_dup_hint (self));
    }

  yut_sentences_append (text, state->verdict == YUT_VERDICT_WRONG_MOVE
                                  ? _ ("Enter takes the move back.")
                                  : yut_attempt_get_task (self));

  return g_string_free (text, FALSE);
}

char *
yut_attempt_speak_sticks (YutAttempt *self)
{
  int result = yut_attempt_find_result (self);
  GString *text;

  if (result < 0)
    return NULL;

  text = g_string_new (NULL);
  if (yut_attempt_find_taught (self) & (1U << result))
    yut_sentences_append (text, yut_words_throw (result));
  yut_sentences_take (text, yut_attempt_dup_throw_text (self));

  return g_string_free (text, FALSE);
}

char *
yut_attempt_speak_diagram (YutAttempt *self)
{
  const YutDiagram *diagram =
      yut_attempt_get_step (self)->diagrams[yut_attempt_get_state (self)->diagram];

  return diagram != NULL ? g_strdup (_ (diagram->description)) : NULL;
}
