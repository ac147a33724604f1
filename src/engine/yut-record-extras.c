/* Reading what a game gains in a group: a clock, cards, those who are away, and Naks that stand. */

#include <glib/gi18n.h>

#include "yut-record-header.h"
#include "yut-text.h"

#define DECK_LETTERS G_CSET_a_2_z G_CSET_DIGITS "-"

gboolean
yut_mention_read (YutMention *self, GStrv words, GError **error)
{
  return yut_text_parse_number ("side", words[0], 1, YUT_MAX_SIDES, &self->side, error)
         && yut_text_parse_number ("member", words[1], 1, YUT_MAX_MEMBERS, &self->member, error);
}

gboolean
yut_mention_find_player (const YutMention *self,
                         const YutSetup *setup,
                         guint *player,
                         GError **error)
{
  *player = yut_setup_player (setup, self->side - 1, self->member - 1);

  return (self->side <= setup->n_sides && yut_setup_has_player (setup, *player))
         || yut_invalid (error, _ ("That player is not in the game"));
}

gboolean
yut_header_read_clock (YutHeader *self, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_key_split_values (YUT_KEY_CLOCK, text, 1, 2, error);

  return words != NULL
         && yut_text_parse_number ("clock", words[0], 0, 60 * YUT_MAX_MINUTES, &self->notes.seconds,
                                   error)
         && (words[1] == NULL
             || yut_text_parse_number ("round", words[1], 1, G_MAXINT, &self->notes.last_round,
                                       error));
}

gboolean
yut_header_read_cards (YutHeader *self, const char *text, GError **error)
{
  g_auto (GStrv) words =
      yut_key_split_values (YUT_KEY_CARDS, text, 1, 1 + YUT_MAX_CARD_SPACES, error);

  if (words == NULL)
    return FALSE;
  if (words[0][strspn (words[0], DECK_LETTERS)] != '\0' || strlen (words[0]) >= YUT_DECK_ID_SIZE)
    return yut_invalid (error, _ ("“%s” is not the id of a deck"), words[0]);

  g_strlcpy (self->setup.deck, words[0], YUT_DECK_ID_SIZE);
  for (guint i = 1; words[i] != NULL; i++)
    {
      guint point;

      if (!yut_text_parse_number ("cards", words[i], 1, YUT_N_POINTS, &point, error))
        return FALSE;
      self->setup.card_spaces |= YUT_AT (point);
    }

  return TRUE;
}

gboolean
yut_header_read_done (YutHeader *self, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_key_split_values (YUT_KEY_DONE, text, 2, YUT_MAX_SIDES, error);

  for (guint side = 0; words != NULL && words[side] != NULL; side++)
    if (!yut_text_parse_number ("done", words[side], 0, YUT_MAX_WINS, &self->notes.cards_done[side],
                                error))
      return FALSE;

  return words != NULL;
}

gboolean
yut_header_read_away (YutHeader *self, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_key_split_values (YUT_KEY_AWAY, text, 2, 2, error);

  if (words == NULL)
    return FALSE;
  if (self->n_away == YUT_MAX_PLAYERS)
    return yut_invalid (error, _ ("There are too many “%s” lines"), "away");

  self->away[self->n_away].line = self->lines[YUT_KEY_AWAY];
  return yut_mention_read (&self->away[self->n_away++], words, error);
}

gboolean
yut_header_read_owed (YutHeader *self, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_key_split_values (YUT_KEY_OWED, text, 3, 3, error);
  guint index = self->notes.n_owed_naks;
  guint earliest = index > 0 ? self->notes.owed_naks[index - 1].number + 1 : 1;
  guint number;

  if (words == NULL)
    return FALSE;
  if (index == YUT_MAX_OWED_NAKS)
    return yut_invalid (error, _ ("There are too many “%s” lines"), "owed");
  if (!yut_mention_read (&self->owing[index], words, error)
      || !yut_text_parse_number ("owed", words[2], earliest, G_MAXINT, &number, error))
    return FALSE;

  self->owing[index].line = self->lines[YUT_KEY_OWED];
  self->notes.owed_naks[self->notes.n_owed_naks++].number = number - 1;
  return TRUE;
}

gboolean
yut_header_complete_extras (YutHeader *self, guint *line, GError **error)
{
  for (const YutMention *away = self->away; away < self->away + self->n_away; away++)
    {
      guint player;

      *line = away->line;
      if (!yut_mention_find_player (away, &self->setup, &player, error))
        return FALSE;
      if (!self->setup.is_away[player] && !yut_setup_can_leave (&self->setup, player))
        return yut_invalid (error,
                            _ ("Only people can be away, and two sides must be left to play"));
      self->setup.is_away[player] = TRUE;
    }

  for (guint i = 0; i < self->notes.n_owed_naks; i++)
    {
      *line = self->owing[i].line;
      if (!yut_mention_find_player (&self->owing[i], &self->setup, &self->notes.owed_naks[i].player,
                                    error))
        return FALSE;
    }

  *line = self->lines[YUT_KEY_CLOCK];
  return *line == 0 || self->setup.minutes > 0
         || yut_invalid (error, _ ("There is a clock, but no time limit"));
}
