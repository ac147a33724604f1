/* What the ending says below its heading, in plain text. The caller owns each result. */

#pragma once

#include "yut-highlights.h"

/* The whole names of the players of @side, or NULL if its own name says it all. */
char *yut_ending_words_members (const YutSetup *setup, guint side);

char *yut_ending_words_highlight (const YutHighlight *highlight, const YutSetup *setup, guint side);
