/* The one board widget, for games, lessons, diagrams and review. It draws what it is given,
 * and the traps and twins of its rules.
 *
 * Properties: “setup”, or “rules” for their usual seating and board; “position”; “names-points”;
 * and “interactive”, which adds a button for each point and makes the board one tab stop. It then
 * emits “point-pressed”, and “point-hovered” with YUT_HOME or YUT_NOWHERE too; each with a guint.
 */

#pragma once

#include "yut-marks.h"
#include "yut-move-animator.h"
#include "yut-side-cards.h"

#define YUT_TYPE_BOARD_VIEW (yut_board_view_get_type ())
G_DECLARE_FINAL_TYPE (YutBoardView, yut_board_view, YUT, BOARD_VIEW, GtkWidget)

void yut_board_view_set_setup (YutBoardView *self, const YutSetup *setup);
void yut_board_view_set_position (YutBoardView *self, const YutPosition *position);

/* NULL for none. */
void yut_board_view_set_marks (YutBoardView *self, const YutMarks *marks);

/* While it plays, the board draws its motion in place of the position. */
YutMoveAnimator *yut_board_view_get_animator (YutBoardView *self);

/* The board's own square within the widget. */
graphene_rect_t yut_board_view_get_square (YutBoardView *self);

/* The point, the way out or YUT_NOWHERE, at a place in the widget. */
YutPoint yut_board_view_find_point (YutBoardView *self, double x, double y);

/* Leaves out the top pieces on @point, which are being dragged; YUT_NOWHERE for none. */
void yut_board_view_set_dragged (YutBoardView *self, YutPoint point, guint count);

/* Plays a whole move at the player's pace, from and to @cards. A move that @has_arrived, because
 * it was dragged there, only lands. */
void yut_board_view_play_move (YutBoardView *self,
                               const YutEvent *event,
                               YutSideCards *cards,
                               gboolean has_arrived);

/* Plays the other move and any reply that punishes it, and then shows the board as it was. The
 * animator emits nothing for this, and another position or a real move ends it. */
void yut_board_view_show_threat (YutBoardView *self, const YutComparison *comparison);
