/* Menus that speak of what users have named. */

#pragma once

#include <gtk/gtk.h>

/* @label is plain text, with no mnemonic. A floating @target is consumed. */
void yut_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Its popover is made when it is first opened, since a page of rows would be slow to make them. */
void yut_menu_button_offer (GtkMenuButton *button, GMenu *menu);

/* As its tooltip and for screen readers. */
void yut_menu_button_set_name (GtkMenuButton *button, const char *name);
