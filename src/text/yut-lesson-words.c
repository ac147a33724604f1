#include "yut-lesson-words.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-words.h"

char *
yut_lesson_words_mistake (const YutMistake *mistake, const YutRules *rules)
{
  g_autofree char *detail = NULL;

  if (mistake->explanation == NULL && mistake->point != YUT_YARD)
    {
      detail = yut_words_point_place (mistake->point, rules);

      /* Translators: %s says where a point is, such as “2 after the first corner”. */
      return g_strdup_printf (_ ("The point that you pressed is %s."), detail);
    }

  if (mistake->win_percent > 0)
    detail = g_strdup_printf (_ ("With perfect play, that move wins %u%% of games."),
                              (guint) mistake->win_percent);

  return mistake->explanation != NULL ? g_strjoin (" ", _ (mistake->explanation), detail, NULL)
                                      : NULL;
}

char *
yut_lesson_words_praise (const YutStep *step)
{
  g_autofree char *detail = NULL;
  guint next_best = 0;

  for (guint i = 0; i < YUT_MAX_MISTAKES; i++)
    next_best = MAX (next_best, step->mistakes[i].win_percent);

  if (step->win_percent > 0)
    detail = g_strdup_printf (
        _ ("With perfect play it wins %u%% of games, against %u%% for the next best move."),
        (guint) step->win_percent, next_best);

  return g_strjoin (" ", _ (step->success), detail, NULL);
}

char *
yut_lesson_words_point (YutPoint point, const YutRules *rules)
{
  g_autofree char *place = yut_words_point_place (point, rules);

  /* Translators: a point's traditional name, and where it is. */
  return yut_sentence (_ ("This point is called %1$s: %2$s."), yut_words_point_name (point), place);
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
  return g_strdup_printf (ngettext ("%u step to go", "%u steps to go", n_steps), n_steps);
}

const char *
yut_lesson_words_part_done (YutPart part)
{
  const char *const headings[YUT_N_PARTS] = {
    [YUT_PART_BASICS] = _ ("You can play Yutnori!"),
    [YUT_PART_VARIANTS] = _ ("You can join any table!"),
    [YUT_PART_TACTICS] = _ ("You can play well!"),
    [YUT_PART_EXTRAS] = _ ("You know the finer points!"),
  };

  return headings[part];
}

const char *
yut_lesson_words_part_outlook (YutPart part)
{
  const char *const texts[YUT_N_PARTS] = {
    [YUT_PART_BASICS] = _ ("You have finished Part 1. That is enough to sit down and play."),
    [YUT_PART_VARIANTS] =
        _ ("You have finished Part 2. Before a game, ask which rules the house plays."),
    [YUT_PART_TACTICS] =
        _ ("You have finished Part 3. Try what you know against a stronger computer."),
    [YUT_PART_EXTRAS] = _ ("You have finished all the optional lessons."),
  };

  return texts[part];
}
