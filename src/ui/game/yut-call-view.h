/* A big moment, called out over the board for about a second: a burst for good luck, and a sag for
 * bad. It takes no input, and nothing waits for it. Without animations it is a still caption.
 */

#pragma once

#include <gtk/gtk.h>

#include "yut-cast.h"

#define YUT_TYPE_CALL_VIEW (yut_call_view_get_type ())
G_DECLARE_FINAL_TYPE (YutCallView, yut_call_view, YUT, CALL_VIEW, GtkWidget)

void yut_call_view_set_game (YutCallView *self, const YutSetup *setup, const YutCast *cast);

/* A quiet reaction only ends the last call. @reaction may be NULL for the same. */
void yut_call_view_call (YutCallView *self, const YutReaction *reaction);
gboolean yut_call_view_is_calling (YutCallView *self);
