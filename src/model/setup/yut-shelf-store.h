/* How the shelf's rule sets lie in the settings. @sets lists the presets first. */

#pragma once

#include "yut-rule-set.h"

/* Adds the kept sets to @sets, and gives each set its changes. */
void yut_shelf_store_read (GSettings *settings, GListStore *sets);

/* The chosen one of @sets, or NULL if none is stored. */
YutRuleSet *yut_shelf_store_read_chosen (GSettings *settings, GListStore *sets);

/* Any stored entry that cannot be read stays, since it may be from a later release. */
void yut_shelf_store_write (GSettings *settings, GListStore *sets, YutRuleSet *chosen);

/* Terms are stored as “(sus)”. Writing gives a floating reference. */
gboolean yut_terms_read (GVariant *stored, YutTerms *terms);
GVariant *yut_terms_write (const YutTerms *terms);
