/* Each side's chance of winning, as its share of a bar. Properties: “setup”, “chances”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_CHANCE_BAR (yut_chance_bar_get_type ())
G_DECLARE_FINAL_TYPE (YutChanceBar, yut_chance_bar, YUT, CHANCE_BAR, GtkWidget)
