#include "yut-score-words.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-words.h"

guint
yut_event_find_rank (const YutEvent *event)
{
  return event->outcome.won && event->outcome.place == 1 ? 0 : event->outcome.place;
}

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
yut_score_words_kind (YutSeriesKind kind)
{
  static const char *const kinds[YUT_N_SERIES_KINDS] = {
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
yut_score_words_brief (const YutSeries *series, guint n_sides)
{
  GString *text = g_string_new (NULL);

  for (guint side = 0; side < n_sides; side++)
    /* Translators: what stands between the numbers of a score, as in 2–1. */
    g_string_append_printf (text, "%s%u", side > 0 ? C_ ("score", "–") : "", series->wins[side]);
  g_string_append_printf (text, " · %s", yut_score_words_kind (series->kind));

  return g_string_free (text, FALSE);
}

char *
yut_score_words_full (const YutSeries *series, const YutSetup *setup)
{
  GString *text = g_string_new (yut_score_words_kind (series->kind));

  g_string_append_c (text, '.');
  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *name = yut_words_side (setup, side);
      guint wins = series->wins[side];
      g_autofree char *sentence =
          yut_sentence (ngettext ("%s: %u win.", "%s: %u wins.", wins), name, wins);

      g_string_append_printf (text, " %s", sentence);
    }

  return g_string_free (text, FALSE);
}
