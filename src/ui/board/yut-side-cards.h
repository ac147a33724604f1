/* A card for each side, one under another.
 *
 * Properties: “setup”, “position”, and for a game its “standings”; “narrow”, for one row, in which
 * the side to play has the room; and “can-enter”, while that side can bring a piece on. It emits
 * “side-pressed” with a side, and “point-hovered” as the board does, with YUT_YARD for the card of
 * the side to play.
 */

#pragma once

#include "yut-side-card.h"

#define YUT_TYPE_SIDE_CARDS (yut_side_cards_get_type ())
G_DECLARE_FINAL_TYPE (YutSideCards, yut_side_cards, YUT, SIDE_CARDS, GtkGrid)

YutSideCard *yut_side_cards_get_card (YutSideCards *self, guint side);
