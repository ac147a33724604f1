/* A game's throws and moves in words. Choosing one shows its position. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_MOVES_PAGE (yut_moves_page_get_type ())
G_DECLARE_FINAL_TYPE (YutMovesPage, yut_moves_page, YUT, MOVES_PAGE, YutPage)
