/* The card spaces of the next game, and the decks to draw from. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_CARDS_PAGE (yut_cards_page_get_type ())
G_DECLARE_FINAL_TYPE (YutCardsPage, yut_cards_page, YUT, CARDS_PAGE, YutPage)
