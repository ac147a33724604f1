/* A rule set to choose; a kept one can be renamed and deleted too. */

#pragma once

#include "yut-draft.h"
#include "yut-text-row.h"

#define YUT_TYPE_RULE_SET_ROW (yut_rule_set_row_get_type ())
G_DECLARE_FINAL_TYPE (YutRuleSetRow, yut_rule_set_row, YUT, RULE_SET_ROW, YutTextRow)

/* Its radio button goes with that of @sibling, which may be NULL. */
GtkWidget *yut_rule_set_row_new (YutDraft *draft, YutRuleSet *set, YutRuleSetRow *sibling);
