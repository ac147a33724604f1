/* The scale of the screen, which may be a fraction. GTK 4.12 has gdk_surface_get_scale(). */

#pragma once

#include <gtk/gtk.h>

double yut_widget_get_scale (GtkWidget *widget);
