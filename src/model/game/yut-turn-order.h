/* Whose turn it is at a board of one's own.
 *
 * Properties: “shown” and “names”, as typed, which can be set and are remembered; “prompt” and
 * “next”, in words; and the “face” of whoever plays.
 */

#pragma once

#include "yut-cast.h"

#define YUT_TYPE_TURN_ORDER (yut_turn_order_get_type ())
G_DECLARE_FINAL_TYPE (YutTurnOrder, yut_turn_order, YUT, TURN_ORDER, GObject)

YutTurnOrder *yut_turn_order_new (GSettings *settings);
/* The thrower has nothing more to throw, unless they capture. */
void yut_turn_order_set_over (YutTurnOrder *self, gboolean is_over);
/* Takes the people of @setup, if it has no names of its own. */
void yut_turn_order_suggest (YutTurnOrder *self, const YutSetup *setup);
void yut_turn_order_advance (YutTurnOrder *self);

/* Who plays in @turns from now; NULL while the order is not shown. */
char *yut_turn_order_dup_name (YutTurnOrder *self, guint turns);
