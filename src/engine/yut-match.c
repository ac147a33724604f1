#include "yut-match.h"

const char *const yut_match_keys[] = { "one", "three", "five", "tally", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (yut_match_keys) == YUT_N_MATCH_KINDS + 1);

guint
yut_match_wins_needed (const YutMatch *match)
{
  static const guint needed[YUT_N_MATCH_KINDS] = {
    [YUT_MATCH_ONE_GAME] = 1,
    [YUT_MATCH_BEST_OF_THREE] = 2,
    [YUT_MATCH_BEST_OF_FIVE] = 3,
  };

  return needed[match->kind];
}

guint
yut_match_count_games (const YutMatch *match)
{
  guint count = 0;

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    count += match->wins[side];

  return count;
}

int
yut_match_winner (const YutMatch *match)
{
  guint needed = yut_match_wins_needed (match);

  for (int side = 0; side < YUT_MAX_SIDES && needed > 0; side++)
    if (match->wins[side] >= needed)
      return side;

  return YUT_NO_SIDE;
}

gboolean
yut_match_leads_to (const YutMatch *match, const YutMatch *later)
{
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    if (match->wins[side] > later->wins[side])
      return FALSE;

  return match->kind == later->kind && match->id == later->id;
}

/* Not from the seed, which may be the same another evening. */
void
yut_match_begin (YutMatch *match)
{
  g_autoptr (GRand) rand = g_rand_new ();

  *match = (YutMatch){ .kind = match->kind };
  if (match->kind != YUT_MATCH_ONE_GAME)
    match->id = (guint64) g_rand_int (rand) << 31 ^ g_rand_int (rand);
}

gboolean
yut_match_is_taken (const YutMatch *match)
{
  return match->kind != YUT_MATCH_ONE_GAME && yut_match_winner (match) != YUT_NO_SIDE;
}
