/* One piece, as large as the style sheet says. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_PIECE_ICON (yut_piece_icon_get_type ())
G_DECLARE_FINAL_TYPE (YutPieceIcon, yut_piece_icon, YUT, PIECE_ICON, GtkWidget)

GtkWidget *yut_piece_icon_new (guint side, gboolean is_horse);
