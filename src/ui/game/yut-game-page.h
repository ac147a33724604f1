/* The game in play. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_GAME_PAGE (yut_game_page_get_type ())
G_DECLARE_FINAL_TYPE (YutGamePage, yut_game_page, YUT, GAME_PAGE, YutPage)
