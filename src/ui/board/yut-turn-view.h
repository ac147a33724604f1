/* A turn: whose it was, and a line for each throw with its picture. It lays text out only to draw
 * it, so a long list of them is quick to open.
 *
 * Its property is “turn”. With a review, it marks the line at the cursor and grades the moves.
 */

#pragma once

#include <gtk/gtk.h>

#include "yut-review.h"

#define YUT_TYPE_TURN_VIEW (yut_turn_view_get_type ())
G_DECLARE_FINAL_TYPE (YutTurnView, yut_turn_view, YUT, TURN_VIEW, GtkWidget)

/* Pressing a line then moves @review's cursor to it. */
void yut_turn_view_set_review (YutTurnView *self, YutReview *review);
