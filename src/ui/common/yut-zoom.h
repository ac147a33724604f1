/* In a window that fills a large screen the style sheet enlarges the text. Columns have their
 * widths in pixels, so they are widened here to match. */

#pragma once

#include <gtk/gtk.h>

/* For every AdwClamp within @widget. @zoom is 1 for their own widths. */
void yut_zoom_columns (GtkWidget *widget, double zoom);
