/* A big moment, called out over the board for under a second. It takes no input, and nothing waits
 * for it. Without animations it is a still caption. */

#pragma once

#include <gtk/gtk.h>

#include "yut-event.h"
#include "yut-setup.h"

#define YUT_TYPE_CALL_VIEW (yut_call_view_get_type ())
G_DECLARE_FINAL_TYPE (YutCallView, yut_call_view, YUT, CALL_VIEW, GtkWidget)

void yut_call_view_set_setup (YutCallView *self, const YutSetup *setup);

/* An event that passes quietly only ends the last call. @event may be NULL for the same. */
void yut_call_view_call (YutCallView *self, const YutEvent *event);
gboolean yut_call_view_is_calling (YutCallView *self);
