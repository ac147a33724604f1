/* GNOME's Reduced Motion leaves GTK's animations on, and libadwaita's animations ignore it. While
 * it is chosen, this turns them off for the whole app. With GTK 4.22 the property
 * “gtk-interface-reduced-motion” is all that has to be followed. */

#pragma once

#include <gtk/gtk.h>

/* It lasts as long as @settings do. */
void yut_follow_reduced_motion (GtkSettings *settings);
