#include "yut-statistics.h"

YUT_DEFINE_PLAIN_TYPE (YutStatistics, yut_statistics)

/* YUT_PLAYER_PERSON if any of its members is one. */
static YutPlayerKind
kind_of_side (const YutSetup *setup, guint side)
{
  YutPlayerKind highest = YUT_PLAYER_PERSON;

  for (guint member = 0; member < yut_setup_count_members (setup, side); member++)
    {
      YutPlayerKind kind = setup->kinds[yut_setup_player (setup, side, member)];

      if (kind == YUT_PLAYER_PERSON)
        return kind;
      highest = MAX (highest, kind);
    }

  return highest;
}

static void
add_result (YutStatistics *self, const YutSetup *setup, guint winner)
{
  YutPlayerKind opponent = YUT_PLAYER_PERSON;
  YutScore *score;

  if (!yut_setup_has_person (setup))
    return;

  for (guint side = 0; side < setup->n_sides; side++)
    opponent = MAX (opponent, kind_of_side (setup, side));

  score = &self->scores[setup->rules.preset][opponent];
  score->finished++;
  score->won += kind_of_side (setup, winner) == YUT_PLAYER_PERSON;
}

void
yut_statistics_add (YutStatistics *self, const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  double odds[YUT_N_THROWS];

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    odds[result] = yut_throw_chance (result, &setup->rules);

  self->n_games++;
  if (yut_record_get_winner (record) != YUT_NO_SIDE && yut_record_get_custom_start (record) == NULL)
    add_result (self, setup, yut_record_get_winner (record));

  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      gboolean by_person = setup->kinds[event->player] == YUT_PLAYER_PERSON;
      YutTally *tally = &self->tallies[by_person ? YUT_BY_PEOPLE : YUT_BY_COMPUTER];
      guint captured = yut_event_count_captured (event, NULL);

      tally->captures += captured > 0;
      tally->pieces_captured += captured;

      if (event->kind == YUT_EVENT_MOVE || event->source != YUT_SOURCE_SEED)
        continue;

      tally->n_throws++;
      tally->throws[event->result]++;
      for (YutThrow result = 0; result < YUT_N_THROWS; result++)
        tally->expected[result] += odds[result];
    }
}
