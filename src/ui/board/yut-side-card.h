/* A side's name, its yard and its home. */

#pragma once

#include <gtk/gtk.h>

#include "yut-position.h"
#include "yut-setup.h"

#define YUT_TYPE_SIDE_CARD (yut_side_card_get_type ())
G_DECLARE_FINAL_TYPE (YutSideCard, yut_side_card, YUT, SIDE_CARD, GtkButton)

void yut_side_card_set_side (YutSideCard *self, const YutSetup *setup, guint side);
void yut_side_card_show (YutSideCard *self, const YutPosition *position);

/* Highlights the next piece in the yard. */
void yut_side_card_set_can_enter (YutSideCard *self, gboolean can_enter);
