/* A deck's cards: as a teacher types them, and as the app stores them. */

#pragma once

#include <glib.h>

#define YUT_MAX_CARDS 1000
/* For a card's two sides together. */
#define YUT_MAX_CARD_LENGTH 300
#define YUT_DECK_FORMAT 1
#define YUT_DECK_MAX_BYTES ((gsize) 2 * 1024 * 1024)

typedef struct
{
  char *front;
  /* NULL if it has no answer. */
  char *back;
} YutCard;

/* An array of YutCard, which owns their text. */
GArray *yut_cards_new (void);
void yut_cards_add (GArray *cards, const char *front, const char *back);

/* One card a line, with any answer after a tab. There may be none. (transfer full) */
GArray *yut_cards_parse (const char *text, gsize length, GError **error);
char *yut_cards_to_text (const GArray *cards);

/* The “.deck” format, which the manual describes. The caller owns the cards and @name. */
GArray *yut_cards_parse_deck (const char *text, gsize length, char **name, GError **error);
char *yut_cards_to_deck (const GArray *cards, const char *name);
