/* Advice on a game in play, worked out in another thread. Emits “changed” when some arrives. */

#pragma once

#include "yut-game.h"
#include "yut-reason.h"

#define YUT_TYPE_COACH (yut_coach_get_type ())
G_DECLARE_FINAL_TYPE (YutCoach, yut_coach, YUT, COACH, GObject)

YutCoach *yut_coach_new (YutGame *game);

/* Selects the best move in the game's picker, if a person is to move. */
void yut_coach_ask_for_hint (YutCoach *self);

/* Why the selected move is best, or NULL if it is not one that a hint chose. */
const YutReason *yut_coach_get_hint (YutCoach *self);

/* From now on, follows the game with each side's chance of winning. */
void yut_coach_follow_chances (YutCoach *self);

/* The latest that are known, or NULL. */
const YutChances *yut_coach_get_chances (YutCoach *self);

/* Stops following, and drops whatever is being worked out. */
void yut_coach_stop (YutCoach *self);
