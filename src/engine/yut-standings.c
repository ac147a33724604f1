#include "yut-standings.h"

static guint
find_next_player (const YutRecord *record)
{
  const YutPosition *position = yut_record_get_position (record);
  guint side = yut_position_side (position);

  if (yut_record_is_opening (record) || yut_record_get_phase (record) == YUT_PHASE_OVER)
    return YUT_NO_PLAYER;

  do
    side = (side + 1) % position->n_sides;
  while ((yut_record_get_place (record, side) > 0
          || !yut_setup_is_side_here (yut_record_get_setup (record), side))
         && side != yut_position_side (position));

  return yut_record_get_next_player (record, side);
}

static YutStandings
read_standings (const YutRecord *record)
{
  guint n_sides = yut_record_get_setup (record)->n_sides;
  YutStandings self = { .match = yut_record_get_match (record),
                        .next_player = find_next_player (record) };

  for (guint side = 0; side < n_sides; side++)
    {
      self.members[side] = yut_record_get_next_player (record, side) / n_sides;
      if (yut_record_get_rules (record)->places && n_sides > 2)
        self.places[side] = yut_record_get_place (record, side);
    }

  return self;
}

YutStandings
yut_standings_at (const YutRecord *record, guint n_events)
{
  g_autoptr (YutRecord) earlier = NULL;
  YutStandings standings;

  if (n_events == yut_record_get_length (record))
    return read_standings (record);

  /* Those who are away now may have been here then. */
  earlier = yut_record_copy (record);
  yut_record_truncate (earlier, n_events);
  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_record_get_setup (record)->is_away[player])
      yut_record_set_away (earlier, player, FALSE);

  standings = read_standings (earlier);
  standings.members[yut_position_side (yut_record_get_position_at (record, n_events))] =
      yut_record_get_player_at (record, n_events) / yut_record_get_setup (record)->n_sides;

  return standings;
}

gboolean
yut_standings_equal (const YutStandings *a, const YutStandings *b)
{
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    if (a->match.wins[side] != b->match.wins[side] || a->members[side] != b->members[side]
        || a->places[side] != b->places[side])
      return FALSE;

  return a->match.kind == b->match.kind && a->match.id == b->match.id
         && a->next_player == b->next_player;
}
