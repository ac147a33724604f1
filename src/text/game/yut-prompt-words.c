#include "yut-prompt-words.h"

#include <glib/gi18n.h>

#include "yut-narration.h"
#include "yut-score-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

static char *
announce_throw (const YutRecord *record, const char *name, gboolean is_you)
{
  const YutEvent *last = yut_record_get_last_event (record);

  if (yut_record_is_opening (record))
    return yut_sentence (_ ("%s throws to start"), name);
  if (last != NULL && last->kind != YUT_EVENT_OPENING && !yut_record_has_turn_passed (record))
    return is_you ? g_strdup (_ ("Throw again!")) : yut_sentence (_ ("%s throws again!"), name);

  return is_you ? g_strdup (_ ("Your turn!")) : yut_sentence (_ ("%s’s turn!"), name);
}

char *
yut_narrate_prompt (const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  const YutPosition *position = yut_record_get_position (record);
  guint player = yut_record_get_player (record);
  g_autofree char *name = yut_words_player (setup, player);
  gboolean is_you = yut_setup_is_lone_person (setup, player);
  YutThrow held = 0;

  if (yut_record_get_phase (record) == YUT_PHASE_OVER)
    return yut_narrate_winner (record);
  if (yut_record_get_phase (record) == YUT_PHASE_THROW)
    return announce_throw (record, name, is_you);
  if (yut_position_count_held (position) > 1 && setup->kinds[player] != YUT_PLAYER_PERSON)
    return yut_sentence (_ ("%s is thinking…"), name);
  if (yut_position_count_held (position) > 1)
    return is_you ? g_strdup (_ ("Choose a move")) : yut_sentence (_ ("%s, choose a move"), name);

  while (position->held[held] == 0)
    held++;
  if (yut_record_get_last_event (record) != NULL
      && yut_record_get_last_event (record)->kind == YUT_EVENT_MOVE)
    /* Translators: %s is the one throw that is still to be moved. */
    return yut_sentence (_ ("Now for the %s"), yut_words_throw (held));

  /* Translators: a player, and a throw. */
  return is_you ? yut_sentence (_ ("You threw %s"), yut_words_throw (held))
                : yut_sentence (C_ ("banner", "%1$s threw %2$s"), name, yut_words_throw (held));
}

char *
yut_narrate_surprise (const YutEvent *event, const YutSetup *setup)
{
  const YutRules *rules = &setup->rules;
  g_autofree char *name = yut_words_player (setup, event->player);

  if (event->source == YUT_SOURCE_TOO_HARD && !rules->nak_loses_turn)
    return yut_setup_is_lone_person (setup, event->player)
               ? g_strdup (_ ("Too hard! A stick left the mat, so that throw is lost."))
               : yut_sentence (_ ("Too hard, %s! A stick left the mat, so that throw is lost."),
                               name);
  if (event->kind == YUT_EVENT_MOVE && event->outcome.captured > 0 && !event->outcome.earns_throw
      && yut_capture_earns_throw (rules, YUT_THROW_DO) && event->outcome.place == 0)
    /* Translators: %s is Yut or Mo. */
    return yut_sentence (_ ("%s already gives another throw, so its capture doesn’t add one."),
                         yut_words_throw (event->result));

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS && event->outcome.place == 0; result++)
    if (event->outcome.dropped[result] > 0)
      return event->result == YUT_THROW_NAK && rules->nak_loses_turn
                 ? g_strdup (_ ("A Nak ends the turn, and the other throws are lost."))
                 : yut_sentence (_ ("Nothing could move with %s, so that throw is lost."),
                                 yut_words_throw (result));

  return NULL;
}

char *
yut_narrate_next (const YutSetup *setup, guint player)
{
  g_autofree char *name = yut_words_player (setup, player);

  /* Translators: %s is the player whose turn comes after this one. */
  return g_strdup_printf (_ ("Next: %s"), name);
}

char *
yut_narrate_standings (const YutStandings *self, const YutSetup *setup)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);

  for (guint place = 1; place <= setup->n_sides; place++)
    for (guint side = 0; side < setup->n_sides; side++)
      if (self->places[side] == place)
        {
          g_autofree char *name = yut_words_side (setup, side);

          g_ptr_array_add (sentences, yut_score_words_placed (name, place));
        }
  if (self->match.kind != YUT_MATCH_ONE_GAME)
    g_ptr_array_add (sentences, yut_score_words_full (&self->match, setup));
  if (self->next_player != YUT_NO_PLAYER && yut_setup_has_teams (setup))
    g_ptr_array_add (sentences, yut_narrate_next (setup, self->next_player));
  g_ptr_array_add (sentences, NULL);

  return g_strjoinv (" ", (GStrv) sentences->pdata);
}
