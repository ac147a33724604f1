/* The throws side by side with their sticks, animals and steps. */

#pragma once

#include <gtk/gtk.h>

#include "yut-sticks.h"

/* @throws has a bit for each throw to list. */
GtkWidget *yut_throws_table_new (const YutRules *rules, guint throws, gboolean with_odds);

/* The bits of all the throws that @rules have. */
guint yut_throws_table_all (const YutRules *rules);
void yut_throws_table_highlight (GtkWidget *table, YutThrow result);
