#include "yut-lesson-words.h"

#include <glib/gi18n.h>

#include "yut-language.h"
#include "yut-sentence.h"
#include "yut-words.h"

char *
yut_lesson_words_mistake (const YutMistake *mistake)
{
  if (mistake->explanation == NULL && mistake->point != YUT_YARD)
    return g_strdup (_ ("It isn’t that space."));

  return mistake->explanation != NULL ? g_strdup (_ (mistake->explanation)) : NULL;
}

const char *
yut_lesson_words_wrong_move (YutMove made, YutMove wanted)
{
  gboolean is_same_piece = yut_group_equal (made.group, wanted.group);

  if (made.group.place.point == YUT_YARD && !is_same_piece)
    return N_ ("That brought on a new piece.");
  if (!is_same_piece)
    return N_ ("That moved a different piece.");
  if (made.result != wanted.result)
    return N_ ("That’s the right piece, but the other throw comes first.");
  if (made.turns != wanted.turns)
    return made.turns ? N_ ("That piece took the shortcut.") : N_ ("That piece went straight on.");

  return made.stacks ? N_ ("That hitched them together.")
                     : N_ ("They share the space, but they stayed apart.");
}

char *
yut_lesson_words_praise (const YutStep *step, const YutRules *rules)
{
  g_autofree char *detail = NULL;
  guint next_best = 0;

  for (guint i = 0; i < YUT_MAX_MISTAKES; i++)
    next_best = MAX (next_best, step->mistakes[i].win_percent);

  if (step->win_percent > 0 && rules->preset == YUT_PRESET_CLASSIC)
    detail = g_strdup_printf (
        _ ("With perfect play this move wins %u%% of games, and the next best only %u%%."),
        (guint) step->win_percent, next_best);

  return g_strjoin (" ", _ (step->success), detail, NULL);
}

char *
yut_lesson_words_point (YutPoint point, const YutRules *rules)
{
  g_autofree char *place = yut_words_point_place (point, rules);

  /* Translators: a point's traditional name, and where it is. */
  return yut_sentence (_ ("This space is called %1$s: %2$s."), yut_words_point_name (point), place);
}

char *
yut_lesson_words_flat_sides (YutSticks sticks)
{
  return g_strdup_printf (_ ("Flat sides up: %d"), __builtin_popcount (sticks));
}

char *
yut_lesson_words_stick (YutSticks sticks, guint stick, const YutRules *rules)
{
  gboolean is_flat = (sticks >> stick) & 1;

  if (stick == YUT_MARKED_STICK && rules->backdo)
    return g_strdup (is_flat ? _ ("Marked stick, flat side up")
                             : _ ("Marked stick, round side up"));

  return g_strdup_printf (is_flat ? _ ("Stick %u, flat side up") : _ ("Stick %u, round side up"),
                          stick + 1);
}

char *
yut_lesson_words_stars (guint stars)
{
  const char *const names[] = { _ ("One star of three"), _ ("Two stars of three"),
                                _ ("All three stars") };

  g_return_val_if_fail (stars >= 1 && stars <= G_N_ELEMENTS (names), NULL);

  return g_strdup (names[stars - 1]);
}

char *
yut_lesson_words_steps_left (guint n_steps)
{
  return g_strdup_printf (ngettext ("%u left to do", "%u left to do", n_steps), n_steps);
}

char *
yut_lesson_words_sticks (YutSticks sticks, const YutRules *rules)
{
  GString *text = g_string_new (NULL);

  yut_sentences_take (text, yut_lesson_words_flat_sides (sticks));
  if (rules->backdo)
    yut_sentences_take (text, yut_lesson_words_stick (sticks, YUT_MARKED_STICK, rules));

  return g_string_free (text, FALSE);
}

char *
yut_lesson_words_phrases (const YutPhrase *phrases)
{
  GString *text = g_string_new (NULL);

  for (const YutPhrase *phrase = phrases; phrase->hangul != NULL; phrase++)
    {
      yut_sentences_append (text, g_dpgettext2 (NULL, "phrase", phrase->meaning));
      yut_sentences_append (text, yut_language_is_korean () ? phrase->hangul : phrase->respelling);
    }

  return g_string_free (text, FALSE);
}

char *
yut_lesson_words_ready (const YutRules *rules)
{
  if (rules->preset == YUT_PRESET_FAMILY)
    return g_strdup (_ ("You’re ready to play with a Korean family!"));

  /* Translators: %s is a rule set, such as Classic. */
  return yut_sentence (_ ("You’re ready to play by the %s rules!"),
                       yut_words_preset (rules->preset));
}
