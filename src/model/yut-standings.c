#include "yut-standings.h"

#include "yut-prompt-words.h"
#include "yut-score-words.h"
#include "yut-values.h"
#include "yut-words.h"

YUT_DEFINE_PLAIN_TYPE (YutStandings, yut_standings)

static guint
find_next_player (const YutRecord *record)
{
  const YutPosition *position = yut_record_get_position (record);
  guint side = yut_position_side (position);

  if (yut_record_is_opening (record) || yut_record_get_phase (record) == YUT_PHASE_OVER)
    return YUT_NO_PLAYER;

  do
    side = (side + 1) % position->n_sides;
  while (yut_record_get_place (record, side) > 0 && side != yut_position_side (position));

  return yut_record_get_next_player (record, side);
}

static YutStandings
read_standings (const YutRecord *record)
{
  guint n_sides = yut_record_get_setup (record)->n_sides;
  YutStandings self = { .series = yut_record_get_series (record),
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

  if (n_events == yut_record_get_length (record))
    return read_standings (record);

  earlier = yut_record_copy (record);
  yut_record_truncate (earlier, n_events);

  return read_standings (earlier);
}

gboolean
yut_standings_equal (const YutStandings *a, const YutStandings *b)
{
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    if (a->series.wins[side] != b->series.wins[side] || a->members[side] != b->members[side]
        || a->places[side] != b->places[side])
      return FALSE;

  return a->series.kind == b->series.kind && a->series.id == b->series.id
         && a->next_player == b->next_player;
}

char *
yut_standings_describe (const YutStandings *self, const YutSetup *setup)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);

  for (guint place = 1; place <= setup->n_sides; place++)
    for (guint side = 0; side < setup->n_sides; side++)
      if (self->places[side] == place)
        {
          g_autofree char *name = yut_words_side (setup, side);

          g_ptr_array_add (sentences, yut_score_words_placed (name, place));
        }
  if (self->series.kind != YUT_SERIES_ONE_GAME)
    g_ptr_array_add (sentences, yut_score_words_full (&self->series, setup));
  if (self->next_player != YUT_NO_PLAYER && yut_setup_has_teams (setup))
    g_ptr_array_add (sentences, yut_narrate_next (setup, self->next_player));
  g_ptr_array_add (sentences, NULL);

  return g_strjoinv (" ", (GStrv) sentences->pdata);
}
