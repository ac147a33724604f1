/* What the ending says below its heading, in plain text. The caller owns each result. */

#pragma once

#include "yut-awards.h"

/* The whole names of the players of @side, or NULL if its own name says it all. */
char *yut_ending_words_members (const YutSetup *setup, guint side);

/* An award's title, and what earned it. */
const char *yut_ending_words_award (YutAwardKind kind);
char *yut_ending_words_feat (const YutAward *award, const YutSetup *setup);
