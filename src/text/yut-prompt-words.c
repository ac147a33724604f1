#include "yut-prompt-words.h"

#include <glib/gi18n.h>

#include "yut-narration.h"
#include "yut-sentence.h"
#include "yut-words.h"

/* With the team, unless the name is the team's colour anyway. */
static char *
address (const YutSetup *setup, guint player)
{
  guint side = yut_setup_side_of (setup, player);
  g_autofree char *name = yut_words_player (setup, player);
  g_autofree char *team = NULL;

  if (setup->team_names[side] == NULL
      && (setup->names[player] == NULL || yut_setup_count_members (setup, side) == 1))
    return g_steal_pointer (&name);

  team = yut_words_side (setup, side);
  /* Translators: a player and their team, as they are named when it is their turn. */
  return g_strdup_printf (C_ ("member", "%1$s (%2$s)"), name, team);
}

char *
yut_narrate_prompt (const YutRecord *record, gboolean has_variants)
{
  const YutSetup *setup = yut_record_get_setup (record);
  const YutPosition *position = yut_record_get_position (record);
  guint length = yut_record_get_length (record);
  g_autofree char *name = address (setup, yut_record_get_player (record));

  if (yut_record_get_phase (record) == YUT_PHASE_OVER)
    return yut_narrate_winner (record);
  if (setup->kinds[yut_record_get_player (record)] != YUT_PLAYER_PERSON)
    return yut_sentence (_ ("%s is playing…"), name);
  if (setup->real_sticks && yut_record_get_phase (record) == YUT_PHASE_THROW)
    return yut_sentence (yut_record_is_opening (record)
                             ? _ ("%s, throw for who starts and press the result")
                             : _ ("%s, throw your sticks and press the result"),
                         name);
  if (yut_record_is_opening (record))
    return yut_sentence (_ ("%s, throw for who starts"), name);

  if (yut_record_get_phase (record) == YUT_PHASE_THROW)
    {
      const YutEvent *last = length > 0 ? yut_record_get_event (record, length - 1) : NULL;
      gboolean again =
          last != NULL && last->kind != YUT_EVENT_OPENING && last->before.seat == position->seat;

      return yut_sentence (again ? _ ("%s, throw again") : _ ("%s, throw the sticks"), name);
    }

  if (has_variants)
    return yut_sentence (_ ("%s, choose how to move"), name);
  if (yut_position_count_held (position) > 1)
    return yut_sentence (_ ("%s, choose a move"), name);

  return yut_sentence (yut_words_say_horses (yut_record_get_rules (record))
                           ? _ ("%s, choose a horse to move")
                           : _ ("%s, choose a piece to move"),
                       name);
}

char *
yut_narrate_doing (const YutEvent *event, const YutSetup *setup)
{
  g_autofree char *name = address (setup, event->player);

  if (setup->kinds[event->player] != YUT_PLAYER_PERSON)
    return yut_sentence (_ ("%s is playing…"), name);

  return yut_sentence (event->kind == YUT_EVENT_MOVE ? _ ("%s is moving…") : _ ("%s is throwing…"),
                       name);
}

char *
yut_narrate_next (const YutSetup *setup, guint player)
{
  g_autofree char *name = yut_words_player (setup, player);

  /* Translators: %s is the player whose turn comes after this one. */
  return g_strdup_printf (_ ("Next: %s"), name);
}
