/* The rules in force on one page, each with its diagram and a way to its lesson. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_RULES_PAGE (yut_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (YutRulesPage, yut_rules_page, YUT, RULES_PAGE, YutPage)

/* Shows @game's rules or, for NULL, the draft's, with a choice of rule set. */
void yut_rules_page_show_game (YutRulesPage *self, YutGame *game);
