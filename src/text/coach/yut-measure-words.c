#include "yut-measure-words.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-words.h"

/* A smaller risk would be written as 0%. */
#define LEAST_RISK 0.005

#define FOR(reason) (1U << YUT_REASON_##reason)

static const struct
{
  const char *title;
  /* The reasons that it backs, one bit each. */
  guint reasons;
} measures[YUT_N_MEASURES] = {
  [YUT_MEASURE_CAPTURED] = { N_ ("Steps sent back"), FOR (CAPTURE) },
  [YUT_MEASURE_EARNED] = { N_ ("Extra throws"), FOR (EXTRA_THROW) },
  [YUT_MEASURE_RISK] = { N_ ("Risk of capture"), FOR (RISK) | FOR (STAKE) },
  [YUT_MEASURE_STAKE] = { N_ ("Steps you could lose"), FOR (RISK) | FOR (STAKE) },
  [YUT_MEASURE_THREAT] = { N_ ("Chance to capture"), FOR (THREAT) | FOR (TARGET) },
  [YUT_MEASURE_TARGET] = { N_ ("Steps they could lose"), FOR (TARGET) },
  [YUT_MEASURE_SHORTCUT] = { N_ ("At a shortcut"), FOR (SHORTCUT) },
  [YUT_MEASURE_HOME] = { N_ ("Safely home"), FOR (HOME) },
  [YUT_MEASURE_STEPS] = { N_ ("Steps left"), FOR (STEPS) },
  [YUT_MEASURE_THROWS] = { N_ ("Throws still needed"),
                           FOR (STACK) | FOR (SHORTCUT) | FOR (THROWS) },
  [YUT_MEASURE_CHASING] = { N_ ("In pursuit"), FOR (BEHIND) },
  [YUT_MEASURE_CHASED] = { N_ ("Being chased"), FOR (CLEAR) },
  [YUT_MEASURE_CHANCE] = { N_ ("Chance of winning"), G_MAXUINT },
};

gboolean
yut_measure_tells (YutMeasure measure, const YutComparison *comparison)
{
  const YutFacts *better = &comparison->better.facts;
  const YutFacts *other = &comparison->other.facts;

  /* A larger stake at a smaller risk would pass for a fault of the better move. */
  if (measure == YUT_MEASURE_STAKE && better->risk.chance >= LEAST_RISK
      && better->risk.steps > other->risk.steps)
    return FALSE;

  /* A player weighs a capture and a risk first, so they show even where they speak against. */
  return (measures[measure].reasons & 1U << comparison->reason) != 0
         || (measure == YUT_MEASURE_CAPTURED && better->steps_captured != other->steps_captured)
         || (measure == YUT_MEASURE_RISK
             && MAX (better->risk.chance, other->risk.chance) >= LEAST_RISK);
}

const char *
yut_measure_words_title (YutMeasure measure)
{
  return _ (measures[measure].title);
}

char *
yut_measure_words_amount (YutMeasure measure, const YutAlternative *alternative)
{
  const YutFacts *facts = &alternative->facts;
  const guint counts[YUT_N_MEASURES] = {
    [YUT_MEASURE_CAPTURED] = facts->steps_captured,
    [YUT_MEASURE_EARNED] = facts->throws_earned,
    [YUT_MEASURE_STAKE] = facts->risk.chance >= LEAST_RISK ? facts->risk.steps : 0,
    [YUT_MEASURE_TARGET] = facts->threat.steps,
    [YUT_MEASURE_SHORTCUT] = facts->n_at_shortcut,
    [YUT_MEASURE_HOME] = facts->n_home,
    [YUT_MEASURE_STEPS] = facts->steps_left,
    [YUT_MEASURE_CHASING] = facts->n_chasing,
    [YUT_MEASURE_CHASED] = facts->n_chased,
  };

  switch (measure)
    {
    case YUT_MEASURE_RISK:
      return yut_words_whole_percent (facts->risk.chance);
    case YUT_MEASURE_THREAT:
      return yut_words_whole_percent (facts->threat.chance);
    case YUT_MEASURE_CHANCE:
      return yut_words_whole_percent (alternative->plan.chance);
    case YUT_MEASURE_THROWS:
      return g_strdup_printf ("%.1f", facts->throws_left);
    case YUT_MEASURE_CAPTURED:
    case YUT_MEASURE_EARNED:
    case YUT_MEASURE_STAKE:
    case YUT_MEASURE_TARGET:
    case YUT_MEASURE_SHORTCUT:
    case YUT_MEASURE_HOME:
    case YUT_MEASURE_STEPS:
    case YUT_MEASURE_CHASING:
    case YUT_MEASURE_CHASED:
    case YUT_N_MEASURES:
      break;
    }

  return g_strdup_printf ("%u", counts[measure]);
}

char *
yut_measure_words_all (const YutComparison *comparison)
{
  GString *text = g_string_new (NULL);

  for (YutMeasure measure = 0; measure < YUT_N_MEASURES; measure++)
    if (yut_measure_tells (measure, comparison))
      {
        g_autofree char *advised = yut_measure_words_amount (measure, &comparison->better);
        g_autofree char *other = yut_measure_words_amount (measure, &comparison->other);

        /* Translators: what is counted, and how much of it after each of two moves. */
        yut_sentences_take (
            text, g_strdup_printf (_ ("%1$s: %2$s with the advised move, %3$s with the other."),
                                   yut_measure_words_title (measure), advised, other));
      }

  return g_string_free (text, FALSE);
}
