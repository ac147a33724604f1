/* A match: games between the same sides, with a score. (YutMatch is a contest between levels.) */

#pragma once

#include "yut-position.h"

#define YUT_MAX_WINS 9999

typedef enum
{
  YUT_SERIES_ONE_GAME,
  YUT_SERIES_BEST_OF_THREE,
  YUT_SERIES_BEST_OF_FIVE,
  YUT_SERIES_TALLY,
  YUT_N_SERIES_KINDS,
} YutSeriesKind;

typedef struct
{
  YutSeriesKind kind;
  /* The same in every game of one match. */
  guint64 id;
  guint wins[YUT_MAX_SIDES];
} YutSeries;

/* The stored word for each kind, NULL-terminated. */
extern const char *const yut_series_keys[];

/* How many wins take the match, however many sides play; 0 for a tally. */
guint yut_series_wins_needed (const YutSeries *series);
guint yut_series_count_games (const YutSeries *series);

/* The side that has taken the match, or YUT_NO_SIDE. */
int yut_series_winner (const YutSeries *series);
