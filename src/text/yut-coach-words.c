#include "yut-coach-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "yut-sentence.h"
#include "yut-words.h"

char *
yut_coach_words_risk (double risk)
{
  return g_strdup_printf (_ ("Risk of capture: %.0f%%."), 100 * risk);
}

char *
yut_coach_words_chances (const YutChances *chances, const YutSetup *setup)
{
  GString *text = g_string_new (NULL);

  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *name = yut_words_side (setup, side);
      g_autofree char *sentence =
          yut_sentence (_ ("Chance that %s wins: %.0f%%."), name, 100 * chances->sides[side]);

      if (side > 0)
        g_string_append_c (text, ' ');
      g_string_append (text, sentence);
    }

  return g_string_free (text, FALSE);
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

char *
yut_coach_words_points (double change)
{
  long points = lround (100 * change);

  return g_strdup_printf ("%s%ld", points > 0 ? "+" : points < 0 ? "−" : "", labs (points));
}

const char *
yut_coach_words_verdict (const YutAccount *winner)
{
  double choice = winner->own_moves + winner->other_moves;

  if (choice <= 0)
    return _ ("Luck decided it: the winner’s choices were no better than the others’.");
  if (winner->luck <= 0)
    return _ ("Choices decided it: the sticks were against the winner.");

  return winner->luck > choice ? _ ("The winner chose better, but luck counted for more.")
                               : _ ("The winner was lucky, but choices counted for more.");
}
