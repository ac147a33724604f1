/* Every option of the rules, the pieces and the board, for the game about to start. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_HOUSE_RULES_PAGE (yut_house_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (YutHouseRulesPage, yut_house_rules_page, YUT, HOUSE_RULES_PAGE, YutPage)
