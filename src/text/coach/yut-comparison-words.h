/* Words for a comparison of two moves. The caller owns each result. */

#pragma once

#include "yut-comparison.h"

/* What to do and then why, on two lines. */
char *yut_comparison_words (const YutComparison *comparison);

/* The second of those. */
char *yut_comparison_words_reason (const YutComparison *comparison);

/* A question before the other move is played, and then both. */
char *yut_comparison_words_warning (const YutComparison *comparison);

/* Why the other move's risk is more than the odds of the throws that make it; NULL if it is not. */
char *yut_comparison_words_odds (const YutComparison *comparison);

/* A label for the reply, such as “Captured with Gae”; NULL if there is none. */
char *yut_comparison_words_reply (const YutComparison *comparison);
