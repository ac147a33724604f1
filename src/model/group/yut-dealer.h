/* Turns over a card for whoever stops on a card space. The game waits until it is put away.
 *
 * Properties: “dealt”, while a card is face up; its “front”;
 * “hides-answer”; and “answer”, which is NULL until that is turned over.
 */

#pragma once

#include "yut-decks.h"
#include "yut-game.h"

#define YUT_TYPE_DEALER (yut_dealer_get_type ())
G_DECLARE_FINAL_TYPE (YutDealer, yut_dealer, YUT, DEALER, GObject)

YutDealer *yut_dealer_new (YutDecks *decks, GSettings *settings);

/* @game may be NULL. Call it before anyone else listens to the game. */
void yut_dealer_set_game (YutDealer *self, YutGame *game);

gboolean yut_dealer_has_dealt (YutDealer *self);
void yut_dealer_show_answer (YutDealer *self);

/* A card that @is_done counts for its side at the ending. */
void yut_dealer_put_away (YutDealer *self, gboolean is_done);
