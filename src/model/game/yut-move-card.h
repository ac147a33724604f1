/* One legal move, as it is offered.
 *
 * Properties: “number”, from 1; “result”, a YutThrow; “title”, “detail” and “spoken”; “lit” and
 * “dimmed”; and “risk”, in words, or NULL.
 */

#pragma once

#include "yut-move-words.h"
#include "yut-values.h"

#define YUT_TYPE_MOVE_CARD (yut_move_card_get_type ())
G_DECLARE_FINAL_TYPE (YutMoveCard, yut_move_card, YUT, MOVE_CARD, GObject)

/* It keeps copies of what @offer points to. */
YutMoveCard *yut_move_card_new (const YutOffer *offer, guint number);
const YutEvent *yut_move_card_get_event (YutMoveCard *self);
/* A picture of what it does, for a child who cannot read; or NULL. */
const char *yut_move_card_get_art (YutMoveCard *self);
gboolean yut_move_card_is_dimmed (YutMoveCard *self);
char *yut_move_card_dup_spoken (YutMoveCard *self);

void yut_move_card_set_look (YutMoveCard *self, gboolean is_lit, gboolean is_dimmed);

/* The chance of being captured where it ends; negative for none to show. */
void yut_move_card_set_risk (YutMoveCard *self, double risk);
