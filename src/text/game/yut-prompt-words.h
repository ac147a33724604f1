/* Who is to do what next. The caller owns each result. */

#pragma once

#include "yut-record.h"
#include "yut-standings.h"

char *yut_narrate_prompt (const YutRecord *record);

/* Why @event did not go as a newcomer would expect, or NULL. */
char *yut_narrate_surprise (const YutEvent *event, const YutSetup *setup);

/* That @player has the turn after this one. */
char *yut_narrate_next (const YutSetup *setup, guint player);

/* Places, who is next in a game of teams, and the score of a match. The caller owns the words,
 * which are empty if there is none of these. */
char *yut_narrate_standings (const YutStandings *self, const YutSetup *setup);
