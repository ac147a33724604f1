/* Holds back a person's move that would be a blunder, and asks about it. Playing the same move
 * again goes through. Moves are judged in another thread, mostly before one is chosen.
 *
 * Properties: “enabled”; and “warning”, a YutComparison of the best move and the one held back.
 */

#pragma once

#include "yut-game.h"

#define YUT_TYPE_TUTOR (yut_tutor_get_type ())
G_DECLARE_FINAL_TYPE (YutTutor, yut_tutor, YUT, TUTOR, GObject)

YutTutor *yut_tutor_new (YutGame *game);

/* NULL unless a move was held back, and that has not been closed. */
const YutComparison *yut_tutor_get_warning (YutTutor *self);

void yut_tutor_close (YutTutor *self);
