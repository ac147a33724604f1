/* Where a move lands, and why not elsewhere. The caller owns each result that is not const. */

#pragma once

#include "yut-move.h"

/* “Geol is 3 steps, which takes it to…” */
char *yut_landing_words (YutMove move, const YutRules *rules);

/* @point as the place that a sentence moves to or from. It may be the yard or home. */
char *yut_landing_words_place (YutPoint point, const YutRules *rules);

const char *yut_landing_words_finish_rule (const YutRules *rules);

/* What is wrong with thinking that @move ends on @point; NULL if nothing. */
const char *yut_landing_words_slip (YutMove move, const YutRules *rules, YutPoint point);
