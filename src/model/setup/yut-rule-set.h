/* A preset, or house rules that are kept under a name; with any changes that were made since.
 *
 * Properties: “name”, as it is shown; “summary”.
 */

#pragma once

#include "yut-values.h"

/* What a rule set settles. Teams are not part of it. */
typedef struct
{
  YutRules rules;
  /* 0 for the usual number, which depends on how many sides play. */
  guint n_pieces;
  YutShape shape;
} YutTerms;

YutTerms yut_terms_of_setup (const YutSetup *setup);
gboolean yut_terms_equal (const YutTerms *a, const YutTerms *b);

/* Keeps the sides and players of @setup. */
void yut_terms_apply (const YutTerms *terms, YutSetup *setup);
gboolean yut_terms_are_those_of (const YutTerms *terms, const YutSetup *setup);

#define YUT_TYPE_RULE_SET (yut_rule_set_get_type ())
G_DECLARE_FINAL_TYPE (YutRuleSet, yut_rule_set, YUT, RULE_SET, GObject)

YutRuleSet *yut_rule_set_new_for_preset (YutPreset preset);
YutRuleSet *yut_rule_set_new (const char *name, const YutTerms *terms);
gboolean yut_rule_set_is_preset (YutRuleSet *self);
const char *yut_rule_set_get_name (YutRuleSet *self);
void yut_rule_set_set_name (YutRuleSet *self, const char *name);

/* The name as it is shown; and the same, saying so if rules are changed. */
char *yut_rule_set_dup_label (YutRuleSet *self);
char *yut_rule_set_dup_title (YutRuleSet *self);

/* Without the changes, and with them. */
const YutTerms *yut_rule_set_get_own_terms (YutRuleSet *self);
const YutTerms *yut_rule_set_get_terms (YutRuleSet *self);
gboolean yut_rule_set_has_changes (YutRuleSet *self);
void yut_rule_set_change (YutRuleSet *self, const YutTerms *terms);
void yut_rule_set_drop_changes (YutRuleSet *self);

/* Makes @terms its own. */
void yut_rule_set_replace (YutRuleSet *self, const YutTerms *terms);
