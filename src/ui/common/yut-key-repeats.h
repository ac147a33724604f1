/* A key that is held down must not throw or move over and over. */

#pragma once

#include <gtk/gtk.h>

/* Within @widget, only the first press counts of any key but an arrow, Tab or a shortcut. Call it
 * after adding the controllers that it must come before. */
void yut_widget_ignore_key_repeats (GtkWidget *widget);
