#include "yut-bracket-words.h"

#include <glib/gi18n.h>

#include "yut-name.h"
#include "yut-sentence.h"

char *
yut_bracket_words_round (guint fixture)
{
  static const char *const names[] = { N_ ("Final"), N_ ("Semi-final"), N_ ("Quarter-final") };
  guint rounds_left = g_bit_storage (fixture);

  if (fixture == YUT_THIRD_PLACE)
    return g_strdup (_ ("Third Place"));
  if (rounds_left <= G_N_ELEMENTS (names))
    return g_strdup (_ (names[rounds_left - 1]));

  /* Translators: %u is how many teams the round has room for: 16, 32 or 64. */
  return g_strdup_printf (_ ("Round of %u"), 1U << rounds_left);
}

char *
yut_bracket_words_game (const YutBracket *bracket, guint fixture)
{
  if (fixture <= YUT_FINAL)
    return yut_bracket_words_round (fixture);

  return yut_bracket_get_number (bracket, fixture) > 0 ? g_strdup_printf (
             C_ ("knock-out", "Game %u"), yut_bracket_get_number (bracket, fixture))
                                                       : g_strdup (_ ("Bye"));
}

char *
yut_bracket_words_heading (const YutBracket *bracket, guint fixture)
{
  g_autofree char *game = yut_bracket_words_game (bracket, fixture);
  g_autofree char *round = yut_bracket_words_round (fixture);

  return g_strjoin (
      " · ", game,
      fixture > YUT_FINAL && yut_bracket_get_number (bracket, fixture) > 0 ? round : NULL, NULL);
}

char *
yut_bracket_words_caption (const YutBracket *bracket, guint fixture)
{
  g_autofree char *game = yut_bracket_words_game (bracket, fixture);

  return yut_bracket_is_under_way (bracket, fixture)
             ? g_strjoin (" · ", game, _ ("Under way"), NULL)
             : yut_bracket_words_heading (bracket, fixture);
}

char *
yut_bracket_words_team (const YutBracket *bracket, guint fixture, guint side)
{
  int team = yut_bracket_get_team (bracket, fixture, side);

  if (team != YUT_NO_TEAM)
    return yut_name_dup_isolated (bracket->teams[team].name);
  if (fixture == YUT_THIRD_PLACE)
    return g_strdup_printf (_ ("Loser of game %u"), yut_bracket_get_number (bracket, 2 + side));

  return 2 * fixture < bracket->size ? g_strdup_printf (
             _ ("Winner of game %u"), yut_bracket_get_number (bracket, 2 * fixture + side))
                                     : g_strdup ("");
}

char *
yut_bracket_words_pairing (const YutBracket *bracket, guint fixture)
{
  g_autofree char *first = yut_bracket_words_team (bracket, fixture, 0);
  g_autofree char *second = yut_bracket_words_team (bracket, fixture, 1);

  /* Translators: two teams that play each other. */
  return *second != '\0' ? yut_sentence (_ ("%1$s vs %2$s"), first, second)
                         : g_steal_pointer (&first);
}

char *
yut_bracket_words_fixture (const YutBracket *bracket, guint fixture)
{
  g_autofree char *game = yut_bracket_words_game (bracket, fixture);
  g_autofree char *pairing = yut_bracket_words_pairing (bracket, fixture);
  g_autofree char *winner = NULL;

  if (yut_bracket_is_under_way (bracket, fixture))
    /* Translators: a game of a knock-out, and who plays it. */
    return yut_sentence (_ ("%1$s: %2$s, begun on screen"), game, pairing);
  if (bracket->winners[fixture] == YUT_NO_TEAM || !yut_bracket_is_ready (bracket, fixture))
    /* Translators: a game of a knock-out, and who plays it. */
    return yut_sentence (C_ ("knock-out", "%1$s: %2$s"), game, pairing);

  winner = yut_name_dup_isolated (bracket->teams[bracket->winners[fixture]].name);
  /* Translators: a game of a knock-out, who played it, and its winner. */
  return yut_sentence (_ ("%1$s: %2$s, won by %3$s"), game, pairing, winner);
}

char *
yut_bracket_words_part (const YutBracket *bracket, guint part)
{
  guint count = yut_bracket_count_parts (bracket);

  if (count == 1)
    return NULL;

  /* Translators: %c is a letter from A to D, for sixteen places of a large knock-out. */
  return part + 1 < count ? g_strdup_printf (_ ("Block %c"), 'A' + (int) part)
                          : g_strdup (_ ("Finals"));
}
