/* What to do, as someone at the table would say it. */

#pragma once

#include "yut-comparison.h"

/* The better plan, in enough words to tell it from the other. The caller owns the result. */
char *yut_plan_words (const YutComparison *comparison);
