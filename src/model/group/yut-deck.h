/* A deck of cards: one of the app's two, or a file of somebody's own. It never changes. */

#pragma once

#include <gio/gio.h>

#include "yut-cards.h"

#define YUT_FIRST_DECK "missions"
#define YUT_WORDS_DECK "words"

#define YUT_TYPE_DECK (yut_deck_get_type ())
G_DECLARE_FINAL_TYPE (YutDeck, yut_deck, YUT, DECK, GObject)

/* @path is NULL for the app's own two. A file that cannot be read gives a deck with a problem. */
YutDeck *yut_deck_new (const char *id, const char *path);

const char *yut_deck_get_id (YutDeck *self);
const char *yut_deck_get_path (YutDeck *self);
const char *yut_deck_get_name (YutDeck *self);

/* Why it cannot be read, or NULL. */
const char *yut_deck_get_problem (YutDeck *self);

/* Of YutCard, in the language in force; none if it has a problem. (transfer full) */
GArray *yut_deck_dup_cards (YutDeck *self);

/* The index of a card that has not been drawn since the deck last ran out. @settings remember. */
guint yut_deck_draw (YutDeck *self, GSettings *settings, GRand *rand);
void yut_deck_shuffle (YutDeck *self, GSettings *settings);
