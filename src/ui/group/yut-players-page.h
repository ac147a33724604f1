/* Changes to a game that is going on: who is here, who joins, and whose sticks are thrown. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_PLAYERS_PAGE (yut_players_page_get_type ())
G_DECLARE_FINAL_TYPE (YutPlayersPage, yut_players_page, YUT, PLAYERS_PAGE, YutPage)
