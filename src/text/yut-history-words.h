/* What Recent Games says of a game or a match. The caller owns each result. */

#pragma once

#include "yut-setup.h"

/* Who plays: in one line, or with teams a line for each side and its members. */
char *yut_history_words_sides (const YutSetup *setup);

/* The kind of match, and who took it. */
char *yut_history_words_match (const YutSetup *setup, const YutMatch *match);

/* A line for each side, with its members and its wins. */
char *yut_history_words_score (const YutSetup *setup, const YutMatch *match);
