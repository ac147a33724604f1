/* A card from the deck, face up over the whole game and large enough for the room. It shows itself,
 * and takes the focus, while the dealer of its “session” has dealt one. */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_DEALT_CARD (yut_dealt_card_get_type ())
G_DECLARE_FINAL_TYPE (YutDealtCard, yut_dealt_card, YUT, DEALT_CARD, AdwBin)
