/* A card for each side.
 *
 * Properties: “setup”, “position”, and for a game its “standings”, “cast” and “reaction”;
 * “columns”, or “narrow” for one row; and “can-enter”, while the side to play can bring a piece on.
 * It emits “side-pressed” with a side, and “point-hovered” as the board does, with YUT_YARD for
 * that side.
 */

#pragma once

#include "yut-side-card.h"

#define YUT_TYPE_SIDE_CARDS (yut_side_cards_get_type ())
G_DECLARE_FINAL_TYPE (YutSideCards, yut_side_cards, YUT, SIDE_CARDS, GtkGrid)

YutSideCard *yut_side_cards_get_card (YutSideCards *self, guint side);
