/* What the ending says below its heading, in plain text. The caller owns each result. */

#pragma once

#include "yut-awards.h"

/* The whole names of the players of @side, or NULL if its own name says it all. */
char *yut_ending_words_members (const YutSetup *setup, guint side);

/* Why the game ended, if it was the time limit; otherwise NULL. */
char *yut_ending_words_time (const YutRecord *record);

/* How far @side got: its pieces home or, if time ran out, its steps left. */
char *yut_ending_words_progress (const YutRecord *record, guint side);

/* How many cards each side did, or NULL if none did any. */
char *yut_ending_words_cards (const YutRecord *record);

/* An award's title, and what earned it. */
const char *yut_ending_words_award (YutAwardKind kind);
char *yut_ending_words_feat (const YutAward *award, const YutSetup *setup);
/* Every side's steps left, for the last round. */
char *yut_ending_words_steps (const YutRecord *record);
