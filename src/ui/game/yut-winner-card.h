/* The end of a game: the winners, a fact about each side, confetti, and what to do next. It shows
 * itself once its “game” is over, and then takes the focus. */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_WINNER_CARD (yut_winner_card_get_type ())
G_DECLARE_FINAL_TYPE (YutWinnerCard, yut_winner_card, YUT, WINNER_CARD, AdwBin)
