/* Printing for a group. Both ask where to print, as yut_print() does. */

#pragma once

#include <gtk/gtk.h>

#include "yut-bracket.h"
#include "yut-deck.h"

/* Cards to cut out. Where there are answers, each card is folded to put its answer on the back. */
void yut_print_deck (GtkWindow *window, YutDeck *deck);

/* A page for each part of the table, with lines to write on where a team is not yet known. */
void yut_print_bracket (GtkWindow *window, const YutBracket *bracket, const char *rules_title);
