/* A side's name and members, its yard and its home; its place, and its wins in a match. */

#pragma once

#include <gtk/gtk.h>

#include "yut-cast.h"
#include "yut-standings.h"

#define YUT_TYPE_SIDE_CARD (yut_side_card_get_type ())
G_DECLARE_FINAL_TYPE (YutSideCard, yut_side_card, YUT, SIDE_CARD, GtkButton)

void
yut_side_card_set_side (YutSideCard *self, const YutSetup *setup, const YutCast *cast, guint side);

/* @standings is NULL for a position that belongs to no game. */
void yut_side_card_show (YutSideCard *self,
                         const YutPosition *position,
                         const YutStandings *standings,
                         YutMood mood);

/* Without its name, a card has room only for a face and its pieces. */
void yut_side_card_set_named (YutSideCard *self, gboolean is_named);

/* Highlights the next piece in the yard; or leaves @count out, until another position is shown. */
void yut_side_card_set_can_enter (YutSideCard *self, gboolean can_enter);
void yut_side_card_set_leaving (YutSideCard *self, guint count);

/* Where piece @index of the yard or of home lies, in @target's coordinates. */
gboolean yut_side_card_find_slot (
    YutSideCard *self, YutPoint place, guint index, GtkWidget *target, graphene_rect_t *slot);
