/* The rule sets to choose from: the presets, and then those that are kept, by name. No two have the
 * same name: one that would is given a number.
 *
 * Property: “chosen”, a YutRuleSet on the shelf.
 */

#pragma once

#include "yut-rule-set.h"

/* In the course's order, since Family is what most Koreans play. */
extern const YutPreset yut_presets_as_offered[YUT_N_PRESETS];

#define YUT_TYPE_SHELF (yut_shelf_get_type ())
G_DECLARE_FINAL_TYPE (YutShelf, yut_shelf, YUT, SHELF, GObject)

/* @last, the last game's terms, say which set is chosen where that is not stored. */
YutShelf *yut_shelf_new (GSettings *settings, const YutTerms *last);
GListModel *yut_shelf_get_sets (YutShelf *self);
YutRuleSet *yut_shelf_get_preset (YutShelf *self, YutPreset preset);

/* NULL if no set has @name. */
YutRuleSet *yut_shelf_find (YutShelf *self, const char *name);

YutRuleSet *yut_shelf_get_chosen (YutShelf *self);
guint yut_shelf_get_chosen_position (YutShelf *self);
void yut_shelf_choose (YutShelf *self, YutRuleSet *set);

/* Moves the chosen set's changes to a kept set, new or not, and chooses that. */
void yut_shelf_keep (YutShelf *self, const char *name);

/* These three are not for presets. The last takes a set that was deleted. */
void yut_shelf_rename (YutShelf *self, YutRuleSet *set, const char *name);
void yut_shelf_delete (YutShelf *self, YutRuleSet *set);
void yut_shelf_put_back (YutShelf *self, YutRuleSet *set);

/* For when the presets' names have changed with the language. */
void yut_shelf_make_names_unique (YutShelf *self);

/* Stores the sets, their changes and which is chosen. Keeping, renaming and deleting do so too. */
void yut_shelf_remember (YutShelf *self);

/* A saved game does not name its rule set, so these look for one with its rules, pieces and board.
 * Where that is no kept set, the first gives NULL and the second names the preset. */
char *yut_shelf_dup_kept_title (YutShelf *self, const YutSetup *setup);
char *yut_shelf_dup_title (YutShelf *self, const YutSetup *setup);
