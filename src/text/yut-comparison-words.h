/* Words for a comparison of two moves. The caller owns each result. */

#pragma once

#include "yut-comparison.h"

/* The reason, in a sentence or two. */
char *yut_comparison_words (const YutComparison *comparison);

/* The better plan, move by move; NULL if it has only one. */
char *yut_comparison_words_plan (const YutComparison *comparison);

/* The plan, if there is one, and then the reason. */
char *yut_comparison_words_hint (const YutComparison *comparison);

/* A question before the other move is played, and then the reason. */
char *yut_comparison_words_warning (const YutComparison *comparison);

/* Why the other move's risk is more than the odds of the throws that make it; NULL if it is not. */
char *yut_comparison_words_odds (const YutComparison *comparison);

/* A label for the reply, such as “Gae hits”; NULL if there is none. */
char *yut_comparison_words_reply (const YutComparison *comparison);
