#include "yut-score-words.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-words.h"

const char *
yut_score_words_place (guint place)
{
  static const char *const places[YUT_MAX_SIDES] = {
    NC_ ("place", "1st"),
    NC_ ("place", "2nd"),
    NC_ ("place", "3rd"),
    NC_ ("place", "4th"),
  };

  g_return_val_if_fail (place >= 1 && place <= YUT_MAX_SIDES, "");

  return g_dpgettext2 (NULL, "place", places[place - 1]);
}

char *
yut_score_words_placed (const char *name, guint place)
{
  /* Translators: a side, and a place such as 2nd. */
  return yut_sentence (_ ("%2$s place goes to %1$s."), name, yut_score_words_place (place));
}

const char *
yut_score_words_kind (YutMatchKind kind)
{
  static const char *const kinds[YUT_N_MATCH_KINDS] = {
    N_ ("One game"),
    N_ ("Best of three"),
    N_ ("Best of five"),
    N_ ("Open tally"),
  };

  return _ (kinds[kind]);
}

char *
yut_score_words_wins (guint count)
{
  return g_strdup_printf (ngettext ("%u win", "%u wins", count), count);
}

char *
yut_score_words_brief (const YutMatch *match, guint n_sides)
{
  GString *text = g_string_new (NULL);

  for (guint side = 0; side < n_sides; side++)
    /* Translators: what stands between the numbers of a score, as in 2–1. */
    g_string_append_printf (text, "%s%u", side > 0 ? C_ ("score", "–") : "", match->wins[side]);
  g_string_append_printf (text, " · %s", yut_score_words_kind (match->kind));

  return g_string_free (text, FALSE);
}

char *
yut_score_words_full (const YutMatch *match, const YutSetup *setup)
{
  GString *text = g_string_new (yut_score_words_kind (match->kind));

  g_string_append_c (text, '.');
  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *name = yut_words_side (setup, side);
      guint wins = match->wins[side];
      g_autofree char *sentence =
          yut_sentence (ngettext ("%s: %u win.", "%s: %u wins.", wins), name, wins);

      g_string_append_printf (text, " %s", sentence);
    }

  return g_string_free (text, FALSE);
}

char *
yut_score_words_game (guint number)
{
  /* Translators: which game of a match it is. */
  const char *const first[] = { _ ("Game 1"), _ ("Game 2"), _ ("Game 3"), _ ("Game 4"),
                                _ ("Game 5") };

  return number - 1 < G_N_ELEMENTS (first) ? g_strdup (first[number - 1])
                                           : g_strdup_printf (_ ("Game %u"), number);
}
