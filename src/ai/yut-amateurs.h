/* The two weaker levels, which make the mistakes that people make. Neither misses a win. */

#pragma once

#include "yut-move.h"

/* Never looks at danger or plans its throws, and often overlooks a capture, stack or shortcut. */
YutMove yut_beginner_choose (const YutPosition *position,
                             const YutRules *rules,
                             const YutMoveList *list,
                             GRand *rand);

/* Has a feel for the game, but loves a capture and sometimes forgets that others move next. */
YutMove yut_casual_choose (const YutPosition *position,
                           const YutRules *rules,
                           const YutMoveList *list,
                           GRand *rand);
