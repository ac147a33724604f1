/* What the table shouts at a game's big moments. */

#pragma once

#include "yut-reaction.h"

/* NULL for a moment that passes quietly. */
const char *yut_call_words_shout (const YutReaction *reaction);

/* The Korean shout that goes beside an English one, with how to say it; or NULL. */
const char *yut_call_words_korean (const YutReaction *reaction);

/* What it means, in a few words. @setup is NULL outside a game. The caller owns the words. */
char *
yut_call_words_meaning (const YutReaction *reaction, const YutRules *rules, const YutSetup *setup);
