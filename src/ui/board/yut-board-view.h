/* The one board widget, for games, lessons, diagrams and review. It draws what it is given.
 *
 * Properties: “setup”, or “rules” for their usual seating and board; “position”; “names-points”;
 * and “interactive”, which adds a button for each point and makes the board one tab stop. It then
 * emits “point-pressed”, and “point-hovered” with YUT_HOME for none; each with a guint.
 */

#pragma once

#include "yut-marks.h"
#include "yut-move-animator.h"
#include "yut-setup.h"

#define YUT_TYPE_BOARD_VIEW (yut_board_view_get_type ())
G_DECLARE_FINAL_TYPE (YutBoardView, yut_board_view, YUT, BOARD_VIEW, GtkWidget)

void yut_board_view_set_setup (YutBoardView *self, const YutSetup *setup);
void yut_board_view_set_position (YutBoardView *self, const YutPosition *position);

/* NULL for none. */
void yut_board_view_set_marks (YutBoardView *self, const YutMarks *marks);

/* While it plays, the board draws its motion in place of the position. */
YutMoveAnimator *yut_board_view_get_animator (YutBoardView *self);

/* The start of @event's move. Captured pieces will fly to @yard, or off the board if that is NULL.
 */
YutMotion yut_board_view_plan_motion (YutBoardView *self,
                                      GtkWidget *yard,
                                      const YutEvent *event,
                                      const YutRoute *route);

/* Plays a whole move, at the player's pace. */
void yut_board_view_play_move (YutBoardView *self, const YutEvent *event, GtkWidget *yard);
