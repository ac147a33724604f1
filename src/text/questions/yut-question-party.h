/* What the explanation of a question says about the party rules. */

#pragma once

#include "yut-question.h"

/* The rule in force for @option, which must be a party option that applies. */
const char *yut_question_party_rule (YutOption option, const YutRules *rules);

/* What a trap or a twin point does to @move; NULL if it ends on neither. */
const char *yut_question_party_arrival (const YutQuestion *question, YutMove move);

/* Why the move is not trapped or twinned, where it was @said to be. */
const char *yut_question_party_refute (const YutQuestion *question, YutClaim said);

/* The whole explanation of a question about places. The caller owns it. */
char *yut_question_party_explain_places (const YutQuestion *question, YutClaim said);
