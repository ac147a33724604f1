/* The four sticks, lying on the straw mat or on their own.
 *
 * Properties: “fall”; “rules”, which may mark a stick; “mat”; “rolls”, for sticks that turn over
 * when the fall changes; and “moving”, while they are in the air.
 */

#pragma once

#include <gtk/gtk.h>

#include "yut-values.h"

/* A tidy row keeps this part of the mat's width clear at either side. */
#define YUT_ROW_INSET 0.1

#define YUT_TYPE_STICKS_VIEW (yut_sticks_view_get_type ())
G_DECLARE_FINAL_TYPE (YutSticksView, yut_sticks_view, YUT, STICKS_VIEW, GtkWidget)

void yut_sticks_view_set_fall (YutSticksView *self, const YutFall *fall);

/* The next toss follows this sweep of the hand, in pixels. */
void yut_sticks_view_set_flick (YutSticksView *self, double x, double y);

/* The next toss goes this many times as high as usual. */
void yut_sticks_view_set_lift (YutSticksView *self, double lift);

/* They may have landed before this returns. */
void yut_sticks_view_toss (YutSticksView *self, const YutFall *fall);
gboolean yut_sticks_view_is_moving (YutSticksView *self);
void yut_sticks_view_land (YutSticksView *self);
