#include "yut-coach-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "yut-networks.h"
#include "yut-race.h"
#include "yut-sentence.h"
#include "yut-words.h"

char *
yut_coach_words_chances (const YutChances *chances,
                         const YutPosition *position,
                         const YutSetup *setup)
{
  gboolean is_for_first = !yut_race_is_for_lesser_place (position);
  GString *text = g_string_new (NULL);

  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *name = yut_words_side (setup, side);
      g_autofree char *sentence =
          yut_sentence (is_for_first ? _ ("Chance that %s wins: %.0f%%.")
                                     : _ ("Chance that %s takes the next place: %.0f%%."),
                        name, 100 * chances->sides[side]);

      if (is_for_first || !yut_side_has_won (&position->sides[side]))
        g_string_append_printf (text, text->len > 0 ? " %s" : "%s", sentence);
    }

  return g_string_free (text, FALSE);
}

char *
yut_coach_words_caveat (const YutPosition *position, const YutRules *rules)
{
  const char *rough =
      yut_networks_are_rough (rules) && yut_position_winner (position) == YUT_NO_SIDE
          ? yut_coach_words_rough ()
          : NULL;

  return yut_race_is_for_lesser_place (position)
             ? g_strjoin (" ", _ ("The chances are for the next place."), rough, NULL)
             : g_strdup (rough);
}

const char *
yut_coach_words_rough (void)
{
  return _ ("Under these party rules, the chances are only rough.");
}

const char *
yut_coach_words_grade (YutGrade grade)
{
  static const char *const grades[YUT_N_GRADES] = {
    [YUT_GRADE_DOUBTFUL] = N_ ("Doubtful"),
    [YUT_GRADE_MISTAKE] = N_ ("Mistake"),
    [YUT_GRADE_BLUNDER] = N_ ("Blunder"),
  };

  return grade == YUT_GRADE_GOOD ? NULL : _ (grades[grade]);
}

/* NULL if it rounds to nothing. */
static char *
dup_size (double change)
{
  return fabs (change) <= 0.005 ? NULL : yut_words_whole_percent (fabs (change));
}

char *
yut_coach_words_luck (double change)
{
  g_autofree char *size = dup_size (change);

  if (size == NULL)
    return g_strdup (_ ("The throws were neither lucky nor unlucky."));

  /* Translators: %s is how far the chance of winning changed, as in “12%”. */
  return yut_sentence (
      change > 0 ? _ ("Lucky throws added %s.") : _ ("Unlucky throws took away %s."), size);
}

char *
yut_coach_words_own_moves (double change)
{
  g_autofree char *size = dup_size (change);

  if (size == NULL)
    return g_strdup (_ ("Their own moves cost nothing."));

  /* Translators: %s is how far the chance of winning changed, as in “12%”. */
  return yut_sentence (
      change > 0 ? _ ("Their own moves added %s.") : _ ("Their own moves cost %s."), size);
}

char *
yut_coach_words_other_moves (double change)
{
  g_autofree char *size = dup_size (change);

  if (size == NULL)
    return g_strdup (_ ("The others’ choices made no difference."));

  /* Translators: %s is how far the chance of winning changed, as in “12%”. */
  return yut_sentence (change > 0 ? _ ("The others’ choices added %s.")
                                  : _ ("The others’ choices took away %s."),
                       size);
}
