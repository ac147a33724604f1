/* A step that is played on the board: a task, or a whole game. Its property is “referee”. */

#pragma once

#include "yut-attempt.h"
#include "yut-referee.h"

#define YUT_TYPE_PLAY_ATTEMPT (yut_play_attempt_get_type ())
G_DECLARE_FINAL_TYPE (YutPlayAttempt, yut_play_attempt, YUT, PLAY_ATTEMPT, YutAttempt)

YutGame *yut_play_attempt_get_game (YutPlayAttempt *self);

/* The move from @position to the next goal; any move, if the step has none. */
YutMove yut_play_attempt_find_move (YutPlayAttempt *self, const YutPosition *position);
