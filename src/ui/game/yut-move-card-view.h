/* A move's card: its number, its throw's animal, and what it does. */

#pragma once

#include <gtk/gtk.h>

#include "yut-move-card.h"

/* For a list of YutMoveCard. */
GtkWidget *yut_move_card_view_new (gpointer card, gpointer unused);

/* Makes @button light up with @card, light it when it is pointed at, and play it when pressed. */
void yut_button_play_card (GtkWidget *button, YutMoveCard *card);
