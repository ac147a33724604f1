/* The rule sets to choose from: the presets, and then those that are kept, by name. It stores every
 * change to those at once, and keeps any stored entry that it cannot read.
 *
 * Property: “chosen”, a YutRuleSet on the shelf.
 */

#pragma once

#include "yut-rule-set.h"

/* In the course's order, since Family is what most Koreans play. */
extern const YutPreset yut_presets_as_offered[YUT_N_PRESETS];

#define YUT_TYPE_SHELF (yut_shelf_get_type ())
G_DECLARE_FINAL_TYPE (YutShelf, yut_shelf, YUT, SHELF, GObject)

YutShelf *yut_shelf_new (GSettings *settings);
GListModel *yut_shelf_get_sets (YutShelf *self);
YutRuleSet *yut_shelf_get_preset (YutShelf *self, YutPreset preset);

/* NULL if no set has @name. */
YutRuleSet *yut_shelf_find (YutShelf *self, const char *name);

YutRuleSet *yut_shelf_get_chosen (YutShelf *self);
guint yut_shelf_get_chosen_position (YutShelf *self);
void yut_shelf_choose (YutShelf *self, YutRuleSet *set);

/* Chooses a set with these @terms or, if there is none, changes their preset to them. */
void yut_shelf_choose_terms (YutShelf *self, const YutTerms *terms);

/* Moves the chosen set's changes to a kept set, new or not, and chooses that. */
void yut_shelf_keep (YutShelf *self, const char *name);

/* These three are not for presets. The last takes a set that was deleted. */
void yut_shelf_rename (YutShelf *self, YutRuleSet *set, const char *name);
void yut_shelf_delete (YutShelf *self, YutRuleSet *set);
void yut_shelf_put_back (YutShelf *self, YutRuleSet *set);

/* Stores the presets' changes, so that a game by other rules does not lose them. */
void yut_shelf_remember_changes (YutShelf *self);
