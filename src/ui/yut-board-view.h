/* The one board widget, for games, lessons and diagrams. It draws what it is given. */

#pragma once

#include "yut-marks.h"
#include "yut-motion.h"
#include "yut-setup.h"

#define YUT_TYPE_BOARD_VIEW (yut_board_view_get_type ())
G_DECLARE_FINAL_TYPE (YutBoardView, yut_board_view, YUT, BOARD_VIEW, GtkWidget)

YutBoardView *yut_board_view_new (const YutSetup *setup);

/* At the usual table for @rules. */
YutBoardView *yut_board_view_new_for_rules (const YutRules *rules);

/* Adds a button for each point, and makes the board one tab stop. It then emits “point-pressed”,
 * and “point-hovered” with YUT_HOME for none; each with a guint. */
void yut_board_view_add_buttons (YutBoardView *self);

void yut_board_view_set_position (YutBoardView *self, const YutPosition *position);
void yut_board_view_set_motion (YutBoardView *self, const YutMotion *motion);

/* NULL for none. */
void yut_board_view_set_marks (YutBoardView *self, const YutMarks *marks);
void yut_board_view_set_names_points (YutBoardView *self, gboolean names_points);

/* Where another widget is, in the board's unit square. */
graphene_point_t yut_board_view_locate (YutBoardView *self, GtkWidget *other);
