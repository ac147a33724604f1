#include "yut-measure-words.h"

#include <glib/gi18n.h>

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
    default:
      return g_strdup_printf ("%u", counts[measure]);
    }
}
