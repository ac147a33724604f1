/* The reason against a wrong move in a puzzle, as Hint and Review give theirs. */

#pragma once

#include "yut-lessons.h"
#include "yut-referee.h"

/* Compares @wrong with @best in another thread. If @wrong still stands by then,
 * @referee shows the comparison. It does nothing for a step that is no puzzle. */
void yut_puzzle_give_reason (YutReferee *referee,
                             const YutStep *step,
                             const YutEvent *wrong,
                             YutMove best);
