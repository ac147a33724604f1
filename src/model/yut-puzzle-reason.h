/* The reason against a wrong move in a puzzle, as Hint and Review give theirs. */

#pragma once

#include "yut-guide.h"
#include "yut-lessons.h"

/* Compares @wrong with the move to @goal in another thread. If @wrong still stands by then, @guide
 * shows the comparison. It does nothing for a step that is no puzzle. */
void yut_puzzle_give_reason (YutGuide *guide,
                             const YutStep *step,
                             const YutEvent *wrong,
                             const YutPosition *goal);
