/* Advice on a game in play, worked out in another thread, once for each position.
 *
 * Properties: “hint”, in words; “chances” and “risks”, which are kept up
 * while the game runs and “follows-chances” and “follows-risks” are set.
 */

#pragma once

#include "yut-game.h"

#define YUT_TYPE_COACH (yut_coach_get_type ())
G_DECLARE_FINAL_TYPE (YutCoach, yut_coach, YUT, COACH, GObject)

YutCoach *yut_coach_new (YutGame *game);

/* Lights the best move, and again after each move until the turn is done; or closes that. */
void yut_coach_toggle_hint (YutCoach *self);

/* The best move and why, or NULL unless a hint is open. */
const YutComparison *yut_coach_get_hint (YutCoach *self);
char *yut_coach_dup_hint (YutCoach *self);

/* The latest that are known, or NULL. */
const YutChances *yut_coach_get_chances (YutCoach *self);

/* For the moves on offer, or NULL until they are known. */
const YutRisks *yut_coach_get_risks (YutCoach *self);
