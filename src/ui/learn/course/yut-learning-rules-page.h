/* Choosing the rules to learn. They are chosen for the next game too. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_LEARNING_RULES_PAGE (yut_learning_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (
    YutLearningRulesPage, yut_learning_rules_page, YUT, LEARNING_RULES_PAGE, YutPage)
