/* Whose turn it is: the order within a team, those who are skipped, and the last round. */

#include "yut-record-private.h"

static guint
get_side (const YutEntry *self)
{
  return yut_position_side (&self->event.after);
}

static guint
count_turns_before (const YutEntry *self, guint side)
{
  guint n_sides = self->event.after.n_sides;

  return (side + n_sides - self->starter) % n_sides;
}

/* Under the rule “teams” the seat says who plays, so the rotation starts from it. */
static void
follow_seat (YutEntry *self, const YutSetup *setup)
{
  const YutPosition *position = &self->event.after;

  for (guint i = 0; i < position->n_sides && setup->rules.teams; i++)
    {
      guint seat = (position->seat + i) % yut_setup_count_seats (setup);

      self->members[seat % position->n_sides] = seat / position->n_sides;
    }
}

/* Sides that have finished keep their places. Only a tie for first plays on. */
static void
rank_by_steps (YutEntry *self, const YutRules *rules)
{
  const YutPosition *position = &self->event.after;
  guint8 places[YUT_MAX_SIDES] = { 0 };
  guint n_first = 0;

  for (guint side = 0; side < position->n_sides; side++)
    {
      guint steps = yut_side_count_steps_left (&position->sides[side], rules);
      guint place = 1;

      for (guint other = 0; other < position->n_sides; other++)
        place += yut_side_count_steps_left (&position->sides[other], rules) < steps;
      if (self->places[side] > 0)
        place = self->places[side];

      places[side] = place == 1 || rules->places ? place : 0;
      n_first += place == 1;
    }

  self->is_out_of_time = n_first == 1;
  if (self->is_out_of_time)
    memcpy (self->places, places, sizeof places);
}

static void
begin_turn (YutEntry *self, const YutRecord *record, guint last_side)
{
  if (count_turns_before (self, get_side (self)) > count_turns_before (self, last_side))
    return;

  if (record->notes.last_round > 0 && self->round >= record->notes.last_round)
    rank_by_steps (self, &record->setup.rules);
  self->round++;
}

static gboolean
can_skip (const YutEntry *self)
{
  const YutEvent *event = &self->event;

  return !self->is_out_of_time && yut_opening_is_decided (self->opening)
         && (event->kind == YUT_EVENT_OPENING || event->before.seat != event->after.seat)
         && event->after.owed == 1 && yut_position_count_held (&event->after) == 0;
}

/* Skips until the turn is that of one of @sides, a set. If it never is, nothing changes. */
static void
skip_to_any (YutEntry *self, const YutRecord *record, guint sides)
{
  YutEntry ahead = *self;

  for (guint i = 0; i < record->setup.n_sides && can_skip (self); i++)
    {
      guint side = get_side (&ahead);

      if (ahead.is_out_of_time || (sides >> side & 1) != 0)
        {
          *self = ahead;
          return;
        }
      yut_position_skip_turn (&ahead.event.after, &record->setup.rules);
      begin_turn (&ahead, record, side);
    }
}

guint
yut_entry_get_player (const YutEntry *self, const YutSetup *setup, guint side)
{
  return yut_setup_player (setup, side,
                           self->members[side] % yut_setup_count_members (setup, side));
}

void
yut_entry_follow_event (YutEntry *self, const YutRecord *record)
{
  const YutEvent *event = &self->event;
  guint side = yut_position_side (&event->before);

  if (event->outcome.place > 0)
    self->places[side] = event->outcome.place;

  if (event->kind == YUT_EVENT_OPENING)
    {
      self->starter = get_side (self);
      follow_seat (self, &record->setup);
    }
  else if (event->after.seat != event->before.seat)
    {
      self->members[side]++;
      begin_turn (self, record, side);
    }
}

void
yut_entry_skip_to (YutEntry *self, const YutRecord *record, guint player)
{
  guint side = yut_setup_side_of (&record->setup, player);

  skip_to_any (self, record, 1U << side);
  self->members[side] = player / record->setup.n_sides;
}

void
yut_entry_skip_absent (YutEntry *self, const YutRecord *record)
{
  const YutSetup *setup = &record->setup;
  guint sides_here = 0;

  for (guint side = 0; side < setup->n_sides; side++)
    if (yut_setup_is_side_here (setup, side))
      {
        sides_here |= 1U << side;
        while (setup->is_away[yut_entry_get_player (self, setup, side)])
          self->members[side]++;
      }

  skip_to_any (self, record, sides_here);
}
