/* One player of the game that is being set up.
 *
 * Properties: “name”, as typed, and “kind”, a YutPlayerKind, which can both be set; “default-name”,
 * “side” and “horses”.
 */

#pragma once

#include "yut-values.h"

#define YUT_TYPE_SEAT (yut_seat_get_type ())
G_DECLARE_FINAL_TYPE (YutSeat, yut_seat, YUT, SEAT, GObject)

YutSeat *yut_seat_new (guint index);

/* From @setup: the player; and only what follows from the seating and the rules. */
void yut_seat_read_player (YutSeat *self, const YutSetup *setup);
void yut_seat_read_seating (YutSeat *self, const YutSetup *setup);
void yut_seat_write_player (YutSeat *self, YutSetup *setup);
