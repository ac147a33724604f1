/* A player's name, and who plays. */

#pragma once

#include <adwaita.h>

#include "yut-seat.h"

#define YUT_TYPE_SEAT_ROW (yut_seat_row_get_type ())
G_DECLARE_FINAL_TYPE (YutSeatRow, yut_seat_row, YUT, SEAT_ROW, AdwEntryRow)

GtkWidget *yut_seat_row_new (YutSeat *seat);
