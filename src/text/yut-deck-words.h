/* The two decks that come with the app, in the language in force. (transfer full) */

#pragma once

#include "yut-cards.h"

GArray *yut_deck_words_missions (void);
GArray *yut_deck_words_korean (void);
