/* The one fact that best tells a better move from another. */

#pragma once

#include "yut-facts.h"

/* From WINS on, each names a fact that is in the better move's favour. */
typedef enum
{
  /* No fact explains the lead. */
  YUT_REASON_NONE,
  /* There is no other move, or every other ends the turn alike. Only a hint can know that. */
  YUT_REASON_ONLY,
  /* There is next to no lead. */
  YUT_REASON_CLOSE,
  YUT_REASON_WINS,
  /* It sends more steps back. */
  YUT_REASON_CAPTURE,
  YUT_REASON_EXTRA_THROW,
  /* A capture is less likely; or it would cost fewer steps. */
  YUT_REASON_RISK,
  YUT_REASON_STAKE,
  /* A capture of its own is more likely; or it would send more steps back. */
  YUT_REASON_THREAT,
  YUT_REASON_TARGET,
  YUT_REASON_STACK,
  YUT_REASON_SHORTCUT,
  YUT_REASON_HOME,
  YUT_REASON_STEPS,
  YUT_REASON_THROWS,
  /* More groups stay behind another side's; or fewer pieces stay in front of one. */
  YUT_REASON_BEHIND,
  YUT_REASON_CLEAR,
  /* Fewer pieces fall into a trap; or more twins join. */
  YUT_REASON_TRAP,
  YUT_REASON_TWIN,
  YUT_N_REASONS,
} YutReason;

YutReason yut_reason_find (const YutFacts *better, const YutFacts *other);

/* One word, for scripts. */
const char *yut_reason_to_string (YutReason reason);
