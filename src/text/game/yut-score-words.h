/* Words for places in a game, and for the score of a match. The caller owns a result unless it is
 * const. */

#pragma once

#include "yut-event.h"
#include "yut-setup.h"

/* From 1: “2nd”. */
const char *yut_score_words_place (guint place);

/* That @name has taken @place, as a sentence. */
char *yut_score_words_placed (const char *name, guint place);

const char *yut_score_words_kind (YutMatchKind kind);
char *yut_score_words_wins (guint count);

/* The score and the kind of match: “1–0 · Best of three”. */
char *yut_score_words_brief (const YutMatch *match, guint n_sides);

/* The same in sentences, with each side's name. */
char *yut_score_words_full (const YutMatch *match, const YutSetup *setup);

/* Which game of a match it is, from 1. */
char *yut_score_words_game (guint number);
