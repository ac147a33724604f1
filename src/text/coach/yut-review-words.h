/* Words for a game that is looked back on. The caller owns each result. */

#pragma once

#include "yut-analysis.h"

/* How the game went, in a few sentences. @findings has one more item than @record has events. */
char *yut_review_words_summary (const YutRecord *record, const YutFinding *findings);

/* NULL if no throw did much. */
char *yut_review_words_luckiest_throw (const YutRecord *record, const YutFinding *findings);

/* The grade of @event, whose it was, and what it cost. */
char *
yut_review_words_loss (const YutEvent *event, const YutFinding *finding, const YutSetup *setup);

/* What to do instead of a costly move, and why. */
char *yut_review_words_advice (const YutComparison *comparison);

/* Why a move that led all the others was right. */
char *yut_review_words_praise (const YutComparison *comparison);
