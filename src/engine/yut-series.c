#include "yut-series.h"

const char *const yut_series_keys[] = { "one", "three", "five", "tally", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (yut_series_keys) == YUT_N_SERIES_KINDS + 1);

guint
yut_series_wins_needed (const YutSeries *series)
{
  static const guint needed[YUT_N_SERIES_KINDS] = {
    [YUT_SERIES_ONE_GAME] = 1,
    [YUT_SERIES_BEST_OF_THREE] = 2,
    [YUT_SERIES_BEST_OF_FIVE] = 3,
  };

  return needed[series->kind];
}

guint
yut_series_count_games (const YutSeries *series)
{
  guint count = 0;

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    count += series->wins[side];

  return count;
}

int
yut_series_winner (const YutSeries *series)
{
  guint needed = yut_series_wins_needed (series);

  for (int side = 0; side < YUT_MAX_SIDES && needed > 0; side++)
    if (series->wins[side] >= needed)
      return side;

  return YUT_NO_SIDE;
}
