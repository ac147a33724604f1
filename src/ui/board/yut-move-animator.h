/* The one animator of moves, for games, diagrams and playback. Each board has one, and draws it.
 *
 * Signals: “stepped” (guint), when the pieces have come to a step of their route; and “done”, when
 * they have stopped, which may be before playing returns.
 */

#pragma once

#include "yut-motion.h"

#define YUT_TYPE_MOVE_ANIMATOR (yut_move_animator_get_type ())
G_DECLARE_FINAL_TYPE (YutMoveAnimator, yut_move_animator, YUT, MOVE_ANIMATOR, GObject)

/* It has @board drawn again for each frame, and must not outlive it. */
YutMoveAnimator *yut_move_animator_new (GtkWidget *board);

/* From @motion's own progress to @end, in steps. */
void yut_move_animator_play (YutMoveAnimator *self,
                             const YutMotion *motion,
                             double end,
                             guint milliseconds);

/* Skipping goes to the end and says so; stopping is silent. */
void yut_move_animator_skip (YutMoveAnimator *self);
void yut_move_animator_stop (YutMoveAnimator *self);

/* NULL unless it is playing. */
const YutMotion *yut_move_animator_get_motion (YutMoveAnimator *self);
