/* Choosing the rules and the players. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_NEW_GAME_PAGE (yut_new_game_page_get_type ())
G_DECLARE_FINAL_TYPE (YutNewGamePage, yut_new_game_page, YUT, NEW_GAME_PAGE, YutPage)
