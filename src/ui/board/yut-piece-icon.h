/* One piece, as large as the style sheet says. Properties: “side”, or YUT_NO_SIDE; “horse”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_PIECE_ICON (yut_piece_icon_get_type ())
G_DECLARE_FINAL_TYPE (YutPieceIcon, yut_piece_icon, YUT, PIECE_ICON, GtkWidget)
