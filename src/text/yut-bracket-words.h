/* A knock-out in words. The caller owns each result. */

#pragma once

#include "yut-bracket.h"

/* “Final”, “Semi-final” and so on. */
char *yut_bracket_words_round (guint fixture);

/* “Game 3”, or “Final”; and the same with its round, “Game 3 · Quarter-final”. */
char *yut_bracket_words_game (const YutBracket *bracket, guint fixture);
char *yut_bracket_words_heading (const YutBracket *bracket, guint fixture);
/* Its heading in the table, which marks a game that is under way. */
char *yut_bracket_words_caption (const YutBracket *bracket, guint fixture);

/* The team's name or, until that is known, where it will come from. */
char *yut_bracket_words_team (const YutBracket *bracket, guint fixture, guint side);

/* “Tigers vs Magpies”; and a whole fixture, with its number and any result. */
char *yut_bracket_words_pairing (const YutBracket *bracket, guint fixture);
char *yut_bracket_words_fixture (const YutBracket *bracket, guint fixture);

/* NULL for a table that has only one. */
char *yut_bracket_words_part (const YutBracket *bracket, guint part);
