/* Words for a move that is on offer. The caller owns each result. */

#pragma once

#include "yut-event.h"

/* What will happen where it ends, or NULL if nothing much. */
char *yut_move_words_consequence (const YutEvent *event, const YutRules *rules);

/* Its throw and, unless the board shows it anyway, what will happen. */
char *yut_move_words_mark (const YutEvent *event, const YutRules *rules);

/* What sets it apart from the other @variants, as short labels joined by dots. */
char *
yut_move_words_variant (const YutEvent *event, const YutMoveList *variants, const YutRules *rules);

/* All of it, for a screen reader. */
char *yut_move_words_offer (const YutEvent *event, const YutRules *rules);
