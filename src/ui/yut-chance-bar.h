/* Each side's chance of winning, as its share of a bar. It starts hidden. */

#pragma once

#include <gtk/gtk.h>

#include "yut-search.h"
#include "yut-setup.h"

#define YUT_TYPE_CHANCE_BAR (yut_chance_bar_get_type ())
G_DECLARE_FINAL_TYPE (YutChanceBar, yut_chance_bar, YUT, CHANCE_BAR, GtkWidget)

/* @setup must outlive the bar. */
YutChanceBar *yut_chance_bar_new (const YutSetup *setup);

/* NULL changes nothing. */
void yut_chance_bar_set (YutChanceBar *self, const YutChances *chances);

/* What it shows, or NULL if it is hidden or empty. */
const char *yut_chance_bar_get_words (YutChanceBar *self);
