/* A match: games between the same sides, with a score. */

#pragma once

#include "yut-position.h"

#define YUT_MAX_WINS 9999

typedef enum
{
  YUT_MATCH_ONE_GAME,
  YUT_MATCH_BEST_OF_THREE,
  YUT_MATCH_BEST_OF_FIVE,
  YUT_MATCH_TALLY,
  YUT_N_MATCH_KINDS,
} YutMatchKind;

typedef struct
{
  YutMatchKind kind;
  /* The same in every game of one match. */
  guint64 id;
  guint wins[YUT_MAX_SIDES];
} YutMatch;

/* The stored word for each kind, NULL-terminated. */
extern const char *const yut_match_keys[];

/* How many wins take the match, however many sides play; 0 for a tally. */
guint yut_match_wins_needed (const YutMatch *match);
guint yut_match_count_games (const YutMatch *match);

/* The side that has taken the match, or YUT_NO_SIDE. */
int yut_match_winner (const YutMatch *match);

/* Whether @later is the same match, as it stands or with more wins. */
gboolean yut_match_leads_to (const YutMatch *match, const YutMatch *later);

/* Whether a match of several games has a winner. */
gboolean yut_match_is_taken (const YutMatch *match);

/* Empties the score, and gives the match a new id. */
void yut_match_begin (YutMatch *match);
