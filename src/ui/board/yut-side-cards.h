/* A card for each side.
 *
 * Properties: “setup”, “position”, “narrow”; and “can-enter”, while the side to play can bring a
 * piece on. It emits “point-pressed” and “point-hovered” as the board does, with YUT_YARD for the
 * card of the side to play.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_SIDE_CARDS (yut_side_cards_get_type ())
G_DECLARE_FINAL_TYPE (YutSideCards, yut_side_cards, YUT, SIDE_CARDS, GtkGrid)

GtkWidget *yut_side_cards_get_card (YutSideCards *self, guint side);
