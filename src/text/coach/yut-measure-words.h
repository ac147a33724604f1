/* The rows of a table that sets two moves side by side. */

#pragma once

#include "yut-comparison.h"

typedef enum
{
  YUT_MEASURE_CAPTURED,
  YUT_MEASURE_EARNED,
  YUT_MEASURE_RISK,
  YUT_MEASURE_STAKE,
  YUT_MEASURE_THREAT,
  YUT_MEASURE_TARGET,
  YUT_MEASURE_SHORTCUT,
  YUT_MEASURE_HOME,
  YUT_MEASURE_STEPS,
  YUT_MEASURE_THROWS,
  YUT_MEASURE_CHASING,
  YUT_MEASURE_CHASED,
  YUT_MEASURE_CHANCE,
  YUT_N_MEASURES,
} YutMeasure;

/* Whether @measure has a bearing on @comparison. */
gboolean yut_measure_tells (YutMeasure measure, const YutComparison *comparison);
const char *yut_measure_words_title (YutMeasure measure);
char *yut_measure_words_amount (YutMeasure measure, const YutAlternative *alternative);

/* The whole table, for a screen reader. */
char *yut_measure_words_all (const YutComparison *comparison);
