/* A position in words, for those who do not see the board. The caller owns each result. */

#pragma once

#include "yut-position.h"
#include "yut-setup.h"

/* Where a point is, its name, what stands on it, and whether it is a trap or the twin point. */
char *yut_position_words_point (const YutPosition *position, const YutSetup *setup, YutPoint point);

/* How many of a side's pieces wait in the yard, and how many are home. */
char *yut_position_words_side (const YutPosition *position, const YutSetup *setup, guint side);
char *yut_position_words_all (const YutPosition *position, const YutSetup *setup);

/* The members of @side in the order in which they will throw, from member @first. */
char *yut_position_words_order (const YutSetup *setup, guint side, guint first);

/* The throws that the side to move holds, in one sentence. */
char *yut_position_words_held (const YutPosition *position);

/* The keys for making a move, and for pressing a point. Neither is the caller's. */
const char *yut_position_words_keys (void);
const char *yut_position_words_point_keys (void);
