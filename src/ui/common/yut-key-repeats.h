/* A key that is held down must not throw or move over and over. */

#pragma once

#include <gtk/gtk.h>

/* The window keeps track, because the focus can move, or be nowhere, while a key is down. */
void yut_track_held_key (GtkWindow *window);

/* Within @widget, only the first press counts of any key but an arrow, Tab or a shortcut. Call it
 * after adding the controllers that it must come before. */
void yut_widget_ignore_key_repeats (GtkWidget *widget);
