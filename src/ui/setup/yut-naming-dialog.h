/* Asks for the name of house rules, over the window that holds @widget. */

#pragma once

#include <adwaita.h>

#include "yut-shelf.h"

/* For the chosen set's changes, which may replace a set that is kept already. */
void yut_naming_dialog_keep (GtkWidget *widget, YutShelf *shelf);
void yut_naming_dialog_rename (GtkWidget *widget, YutShelf *shelf, YutRuleSet *set);
