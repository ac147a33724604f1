/* Throws one under the other, with their sticks, animals, sounds and steps.
 *
 * Its property “chosen” is the throw to highlight, or -1.
 */

#pragma once

#include <gtk/gtk.h>

#include "yut-sticks.h"

#define YUT_TYPE_THROW_LIST (yut_throw_list_get_type ())
G_DECLARE_FINAL_TYPE (YutThrowList, yut_throw_list, YUT, THROW_LIST, GtkBox)

/* @throws has a bit for each throw to list. With none, the list hides itself. */
void yut_throw_list_set_throws (YutThrowList *self,
                                const YutRules *rules,
                                guint throws,
                                gboolean with_odds);
