/* One rule on the Rules page, with its picture and a way to its lesson. */

#pragma once

#include <gtk/gtk.h>

#include "yut-rule-book.h"
#include "yut-setup.h"

#define YUT_TYPE_RULE_CARD (yut_rule_card_get_type ())
G_DECLARE_FINAL_TYPE (YutRuleCard, yut_rule_card, YUT, RULE_CARD, GtkBox)

GtkWidget *yut_rule_card_new (const YutRule *rule, const YutSetup *setup);
GtkWidget *yut_rule_card_new_for_sticks (const YutRules *rules);
