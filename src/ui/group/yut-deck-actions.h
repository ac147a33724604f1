/* Making, editing and deleting decks. */

#pragma once

#include <gtk/gtk.h>

/* Gives a class of page “decks.add”; and “decks.edit” and “decks.delete”, which take an id. */
void yut_deck_actions_install (GtkWidgetClass *page_class);
