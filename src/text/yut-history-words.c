#include "yut-history-words.h"

#include <glib/gi18n.h>

#include "yut-score-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

static char *
name_side_and_members (const YutSetup *setup, guint side)
{
  g_autofree char *name = yut_words_side (setup, side);
  g_autoptr (GString) members = g_string_new (NULL);
  guint count = yut_setup_count_members (setup, side);

  if (count == 1 && setup->team_names[side] == NULL)
    return g_steal_pointer (&name);

  for (guint member = 0; member < count; member++)
    {
      g_autofree char *player = yut_words_player (setup, yut_setup_player (setup, side, member));

      g_string_append_printf (members, member > 0 ? ", %s" : "%s", player);
    }

  /* Translators: a team, and a list of its members. */
  return g_strdup_printf (C_ ("team and members", "%1$s (%2$s)"), name, members->str);
}

char *
yut_history_words_sides (const YutSetup *setup)
{
  GString *text;

  if (!yut_setup_has_teams (setup) && !yut_setup_has_team_names (setup))
    return yut_words_players (setup);

  text = g_string_new (NULL);
  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *line = name_side_and_members (setup, side);

      g_string_append_printf (text, side > 0 ? "\n%s" : "%s", line);
    }

  return g_string_free (text, FALSE);
}

char *
yut_history_words_match (const YutSetup *setup, const YutMatch *match)
{
  gboolean is_of_three = match->kind == YUT_MATCH_BEST_OF_THREE;
  int winner = yut_match_winner (match);
  g_autofree char *name = NULL;

  if (winner == YUT_NO_SIDE)
    return g_strdup (yut_score_words_kind (match->kind));

  name = yut_words_side (setup, winner);

  return yut_sentence (is_of_three ? _ ("%s won the best of three") : _ ("%s won the best of five"),
                       name);
}

char *
yut_history_words_score (const YutSetup *setup, const YutMatch *match)
{
  GString *text = g_string_new (NULL);

  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *name = name_side_and_members (setup, side);

      if (side > 0)
        g_string_append_c (text, '\n');
      /* Translators: a side, and how many games of a match it has won. */
      g_string_append_printf (text,
                              ngettext ("%1$s: %2$u win", "%1$s: %2$u wins", match->wins[side]),
                              name, match->wins[side]);
    }

  return g_string_free (text, FALSE);
}
