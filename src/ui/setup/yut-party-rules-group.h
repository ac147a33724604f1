/* The options that no preset uses. */

#pragma once

#include <adwaita.h>

#include "yut-draft.h"

#define YUT_TYPE_PARTY_RULES_GROUP (yut_party_rules_group_get_type ())
G_DECLARE_FINAL_TYPE (
    YutPartyRulesGroup, yut_party_rules_group, YUT, PARTY_RULES_GROUP, AdwPreferencesGroup)

void yut_party_rules_group_bind (YutPartyRulesGroup *self, YutDraft *draft);
