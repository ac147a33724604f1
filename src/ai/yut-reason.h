/* Why the best move is best, as far as one fact about the position can say. */

#pragma once

#include "yut-judge.h"

typedef enum
{
  YUT_REASON_ONLY_MOVE,
  YUT_REASON_WINS,
  YUT_REASON_CAPTURES,
  /* Another held throw can then capture. */
  YUT_REASON_PREPARES_CAPTURE,
  YUT_REASON_ESCAPES,
  YUT_REASON_GETS_HOME,
  YUT_REASON_STACKS_SAFELY,
  YUT_REASON_REACHES_SHORTCUT,
  YUT_REASON_STACKS,
  /* The next best move would end in danger. */
  YUT_REASON_AVOIDS_DANGER,
  YUT_REASON_THREATENS,
  /* The next best move would take a piece away from where it threatens. */
  YUT_REASON_WAITS,
  YUT_REASON_TAKES_SHORTCUT,
  YUT_REASON_BRINGS_ON,
  /* No single fact stands out. */
  YUT_REASON_BEST_CHANCE,
  YUT_N_REASONS,
} YutReasonKind;

typedef struct
{
  YutReasonKind kind;
  /* The risk, threat or win chance that the kind speaks of. */
  double chance;
} YutReason;

YutReason
yut_reason_find (const YutPosition *position, const YutRules *rules, const YutRanking *ranking);
