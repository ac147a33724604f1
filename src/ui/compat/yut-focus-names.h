/* Older GTK and libadwaita call their inner widgets by their types, as “GtkToggleButton”, and keep
 * a chooser's value from a screen reader. Those widgets are out of a template's reach. GTK 4.12
 * names them by their content; what is mended for newer versions must stay. */

#pragma once

#include <adwaita.h>

/* Names @focus and what holds it, just before it takes the focus. */
void yut_focus_names_mend (GtkWidget *focus);
