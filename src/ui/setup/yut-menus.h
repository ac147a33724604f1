/* Menus that speak of what users have named. */

#pragma once

#include <gtk/gtk.h>

/* @label is plain text, with no mnemonic. A floating @target is consumed. */
void yut_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target);

/* As its tooltip and for screen readers. */
void yut_menu_button_set_name (GtkMenuButton *button, const char *name);
