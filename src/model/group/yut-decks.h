/* The decks to choose from: the app's two, and then the files in “decks/”, by name. Nothing is read
 * until one is asked for. */

#pragma once

#include "yut-deck.h"

#define YUT_TYPE_DECKS (yut_decks_get_type ())
G_DECLARE_FINAL_TYPE (YutDecks, yut_decks, YUT, DECKS, GObject)

YutDecks *yut_decks_new (GSettings *settings, const char *folder);

/* Of YutDeck. */
GListModel *yut_decks_get_list (YutDecks *self);

/* NULL if there is none with @id. */
YutDeck *yut_decks_find (YutDecks *self, const char *id);

/* Stores @cards as the deck @id, which is NULL for a new one. A file that cannot be read is never
 * replaced. Returns the deck, on loan. */
YutDeck *yut_decks_keep (
    YutDecks *self, const char *id, const char *name, const GArray *cards, GError **error);

/* For a deck that has a file. */
gboolean yut_decks_delete (YutDecks *self, YutDeck *deck, GError **error);
