/* What a screen reader hears of a widget. Its description is kept here too, since the announcer
 * borrows it.
 *
 * With gtk_accessible_announce() (GTK 4.14), gtk_accessible_update_property() is enough.
 */

#pragma once

#include <adwaita.h>

void yut_widget_set_accessible_label (GtkWidget *widget, const char *label);

/* What is said of @widget whenever it takes the focus. */
void yut_widget_set_accessible_description (GtkWidget *widget, const char *description);
const char *yut_widget_get_own_description (GtkWidget *widget);

/* Puts @text in its place for now. */
void yut_widget_lend_description (GtkWidget *widget, const char *text);

/* Gives @widget the focus again, without scrolling to it or selecting its text. */
void yut_widget_restore_focus (GtkWidget *widget);
