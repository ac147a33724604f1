/* What the table shouts at a game's big moments. */

#pragma once

#include "yut-event.h"

/* NULL for an event that passes quietly. */
const char *yut_call_words_shout (const YutEvent *event);

/* What it means, in a few words. The caller owns them. */
char *yut_call_words_meaning (const YutEvent *event, const YutRules *rules);
