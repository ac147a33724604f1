#include "yut-race.h"

YutRace
yut_race_for (const YutPosition *position, const YutRules *rules)
{
  YutRace race = { *position, *rules, { 0, 1, 2, 3 } };

  race.rules.places = FALSE;
  if (!yut_race_is_for_lesser_place (position))
    return race;

  race.rules.teams = FALSE;
  race.position.n_sides = 0;
  memset (race.position.sides, 0, sizeof race.position.sides);
  for (guint side = 0; side < position->n_sides; side++)
    {
      if (yut_side_has_won (&position->sides[side]))
        continue;
      if (side == yut_position_side (position))
        race.position.seat = race.position.n_sides;
      race.sides[race.position.n_sides] = side;
      race.position.sides[race.position.n_sides++] = position->sides[side];
    }

  return race;
}

YutChances
yut_race_spread (const YutRace *self, YutChances chances)
{
  YutChances spread = { 0 };

  for (guint side = 0; side < self->position.n_sides; side++)
    spread.sides[self->sides[side]] = chances.sides[side];

  return spread;
}

gboolean
yut_race_is_for_lesser_place (const YutPosition *position)
{
  return yut_position_count_finished (position) > 0
         && yut_position_winner (position) == YUT_NO_SIDE;
}
