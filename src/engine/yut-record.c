#include "yut-record.h"

#include <glib/gi18n.h>

#include "yut-opening.h"
#include "yut-text.h"

/* The record's state after an event, so that cutting it short takes no replay. */
typedef struct
{
  YutEvent event;
  YutOpening opening;
  guint n_throws;
  /* For each side: the member whose turn is now or next, and the place that it has taken, or 0. */
  guint8 members[YUT_MAX_SIDES];
  guint8 places[YUT_MAX_SIDES];
} Entry;

struct _YutRecord
{
  YutSetup setup;
  guint64 seed;
  gboolean has_custom_start;
  /* Entry 0 has no event: it holds the start. */
  GArray *entries;
};

static const Entry *
last_entry (const YutRecord *self)
{
  return &g_array_index (self->entries, Entry, self->entries->len - 1);
}

static gboolean
illegal (GError **error, const char *message)
{
  g_set_error_literal (error, YUT_ERROR, YUT_ERROR_ILLEGAL, message);
  return FALSE;
}

static gboolean
check_phase (const YutRecord *self, YutPhase wanted, GError **error)
{
  YutPhase phase = yut_record_get_phase (self);

  if (phase == wanted)
    return TRUE;
  if (phase == YUT_PHASE_OVER)
    return illegal (error, _ ("The game is already over"));

  return illegal (error, phase == YUT_PHASE_MOVE ? _ ("A move is due, not a throw")
                                                 : _ ("A throw is due, not a move"));
}

static guint
find_player (const YutRecord *self, const Entry *entry)
{
  guint side = yut_position_side (&entry->event.after);

  return yut_setup_player (&self->setup, side, entry->members[side]);
}

/* Under the rule “teams” the seat says who plays, so the rotation is read from it. */
static void
follow_seat (const YutRecord *self, Entry *entry)
{
  const YutPosition *position = &entry->event.after;

  for (guint i = 0; i < position->n_sides && self->setup.rules.teams; i++)
    {
      guint seat = (position->seat + i) % yut_setup_count_seats (&self->setup);

      entry->members[seat % position->n_sides] = seat / position->n_sides;
    }
}

static void
append (YutRecord *self, Entry *entry)
{
  const YutEvent *event = &entry->event;
  guint side = yut_position_side (&event->before);

  entry->event.player = yut_record_get_player (self);
  if (event->kind != YUT_EVENT_OPENING && event->after.seat != event->before.seat)
    entry->members[side] =
        (entry->members[side] + 1) % yut_setup_count_members (&self->setup, side);
  if (event->outcome.place > 0)
    entry->places[side] = event->outcome.place;
  follow_seat (self, entry);
  g_array_append_vals (self->entries, entry, 1);
}

/* A position does not say in which order its sides finished, except that the mover was last. */
static void
rank_start (const YutRules *rules, Entry *entry)
{
  const YutPosition *position = &entry->event.after;
  int last = yut_position_winner (position);
  guint n_ranked = 0;

  for (int side = 0; side < position->n_sides && rules->places; side++)
    if (side != last && yut_side_has_won (&position->sides[side]))
      entry->places[side] = ++n_ranked;
  if (last != YUT_NO_SIDE)
    entry->places[last] = n_ranked + 1;
}

static guint
find_starter (const YutRecord *self)
{
  guint n_events = 0;

  while (n_events < yut_record_get_length (self)
         && yut_record_get_event (self, n_events)->kind == YUT_EVENT_OPENING)
    n_events++;

  return yut_record_get_position_at (self, n_events)->seat;
}

YutRecord *
yut_record_new (const YutSetup *setup, guint64 seed, const YutPosition *start)
{
  YutRecord *self = g_new0 (YutRecord, 1);
  Entry first = { .event.after = yut_setup_start_position (setup) };

  if (start != NULL)
    first.event.after = *start;
  else if (setup->first_seat == YUT_HIGHEST_THROW_STARTS)
    first.opening = yut_opening_start (yut_setup_count_seats (setup));
  else
    first.event.after.seat = setup->first_seat;

  yut_setup_init_copy (&self->setup, setup);
  follow_seat (self, &first);
  rank_start (&setup->rules, &first);
  self->seed = seed;
  self->has_custom_start = start != NULL;
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_append_val (self->entries, first);

  return self;
}

YutRecord *
yut_record_copy (const YutRecord *self)
{
  YutRecord *copy = g_memdup2 (self, sizeof *self);

  yut_setup_init_copy (&copy->setup, &self->setup);
  copy->entries = g_array_copy (self->entries);

  return copy;
}

/* Whether a game that began at @entry would have the sides that have finished in the same order. */
static gboolean
tells_places (const YutRules *rules, const Entry *entry)
{
  Entry start = { .event.after = entry->event.after };

  rank_start (rules, &start);

  return memcmp (start.places, entry->places, sizeof start.places) == 0;
}

YutRecord *
yut_record_branch (const YutRecord *self, guint n_events, guint64 seed)
{
  const Entry *last = &g_array_index (self->entries, Entry, n_events);
  const Entry *first = last;
  g_auto (YutSetup) setup = { 0 };
  YutRecord *branch;

  while (!tells_places (&self->setup.rules, first))
    first--;

  /* A position says who throws only under the rule “teams”. Others begin with their first member.
   */
  yut_setup_init_copy (&setup, &self->setup);
  setup.match = (YutMatch){ .kind = YUT_MATCH_ONE_GAME };
  for (guint side = 0; side < setup.n_sides && !setup.rules.teams; side++)
    yut_setup_rotate_members (&setup, side, first->members[side]);

  branch = yut_record_new (&setup, seed, &first->event.after);
  for (const Entry *entry = first + 1; entry <= last; entry++)
    if (entry->event.kind == YUT_EVENT_MOVE)
      yut_record_add_move (branch, entry->event.move, NULL);
    else
      yut_record_add_throw (branch, entry->event.result, NULL);

  return branch;
}

void
yut_record_free (YutRecord *self)
{
  yut_setup_clear (&self->setup);
  g_array_unref (self->entries);
  g_free (self);
}

const YutSetup *
yut_record_get_setup (const YutRecord *self)
{
  return &self->setup;
}

const YutRules *
yut_record_get_rules (const YutRecord *self)
{
  return &self->setup.rules;
}

guint64
yut_record_get_seed (const YutRecord *self)
{
  return self->seed;
}

const YutPosition *
yut_record_get_custom_start (const YutRecord *self)
{
  return self->has_custom_start ? yut_record_get_position_at (self, 0) : NULL;
}

guint
yut_record_get_length (const YutRecord *self)
{
  return self->entries->len - 1;
}

const YutEvent *
yut_record_get_event (const YutRecord *self, guint index)
{
  g_assert (index < yut_record_get_length (self));

  return &g_array_index (self->entries, Entry, index + 1).event;
}

const YutEvent *
yut_record_get_last_event (const YutRecord *record)
{
  guint length = yut_record_get_length (record);

  return length > 0 ? yut_record_get_event (record, length - 1) : NULL;
}

gboolean
yut_record_has_turn_passed (const YutRecord *record)
{
  const YutEvent *last = yut_record_get_last_event (record);

  return last != NULL && last->before.seat != last->after.seat;
}

gboolean
yut_record_starts_turn (const YutRecord *record, guint index)
{
  const YutEvent *last = index > 0 ? yut_record_get_event (record, index - 1) : NULL;

  return last == NULL || last->kind == YUT_EVENT_OPENING || last->before.seat != last->after.seat;
}

const YutPosition *
yut_record_get_position (const YutRecord *self)
{
  return &last_entry (self)->event.after;
}

const YutPosition *
yut_record_get_position_at (const YutRecord *self, guint n_events)
{
  g_assert (n_events <= yut_record_get_length (self));

  return &g_array_index (self->entries, Entry, n_events).event.after;
}

YutPhase
yut_record_get_phase (const YutRecord *self)
{
  return yut_position_phase (yut_record_get_position (self), &self->setup.rules);
}

guint
yut_record_get_player (const YutRecord *self)
{
  return find_player (self, last_entry (self));
}

guint
yut_record_get_player_at (const YutRecord *self, guint n_events)
{
  g_assert (n_events <= yut_record_get_length (self));

  return find_player (self, &g_array_index (self->entries, Entry, n_events));
}

guint
yut_record_get_next_player (const YutRecord *self, guint side)
{
  return yut_setup_player (&self->setup, side, last_entry (self)->members[side]);
}

int
yut_record_get_winner (const YutRecord *self)
{
  for (int side = 0; side < YUT_MAX_SIDES; side++)
    if (last_entry (self)->places[side] == 1 && yut_record_get_phase (self) == YUT_PHASE_OVER)
      return side;

  return YUT_NO_SIDE;
}

guint
yut_record_get_place (const YutRecord *self, guint side)
{
  guint place = last_entry (self)->places[side];

  if (place == 0 && self->setup.rules.places && yut_record_get_phase (self) == YUT_PHASE_OVER)
    return self->setup.n_sides;

  return place;
}

YutMatch
yut_record_get_match (const YutRecord *self)
{
  YutMatch match = self->setup.match;
  int winner = yut_record_get_winner (self);

  if (winner != YUT_NO_SIDE && match.wins[winner] < YUT_MAX_WINS)
    match.wins[winner]++;

  return match;
}

void
yut_record_init_next_setup (const YutRecord *self, YutSetup *setup)
{
  yut_setup_init_copy (setup, &self->setup);
  setup->first_seat = (find_starter (self) + 1) % yut_setup_count_seats (setup);
  if (!setup->rules.teams)
    yut_setup_rotate_members (setup, find_starter (self), 1);
  setup->match = yut_record_get_match (self);
  if (yut_match_winner (&setup->match) != YUT_NO_SIDE)
    yut_match_begin (&setup->match);
}

gboolean
yut_record_is_opening (const YutRecord *self)
{
  return !yut_opening_is_decided (last_entry (self)->opening);
}

guint
yut_record_count_throws (const YutRecord *self)
{
  return last_entry (self)->n_throws;
}

YutThrow
yut_record_peek_throw (const YutRecord *self)
{
  return yut_throw_from_seed (&self->setup.rules, self->seed, yut_record_count_throws (self));
}

gboolean
yut_record_can_throw (const YutRecord *self, YutThrow result, GError **error)
{
  const YutPosition *position = yut_record_get_position (self);

  if (!check_phase (self, YUT_PHASE_THROW, error))
    return FALSE;

  /* Real sticks can leave the mat whatever the odds say. */
  if (yut_throw_chance (result, &self->setup.rules) == 0
      && !(result == YUT_THROW_NAK && self->setup.real_sticks))
    return illegal (error, _ ("These rules do not have that throw"));
  if (yut_throw_earns_another (result)
      && yut_position_count_held (position) + position->owed >= YUT_MAX_THROWS)
    return illegal (error, _ ("More than 32 throws are held and owed"));

  return TRUE;
}

gboolean
yut_record_add_throw (YutRecord *self, YutThrow result, GError **error)
{
  const YutPosition *position = yut_record_get_position (self);
  Entry entry = *last_entry (self);

  if (!yut_record_can_throw (self, result, error))
    return FALSE;

  if (yut_record_is_opening (self))
    {
      entry.opening = yut_opening_after_throw (entry.opening, result);
      entry.event = (YutEvent){
        .kind = YUT_EVENT_OPENING,
        .result = result,
        .before = *position,
        .after = *position,
      };
      entry.event.after.seat = yut_opening_seat (entry.opening);
    }
  else
    entry.event = yut_event_for_throw (position, &self->setup.rules, result);

  entry.n_throws++;
  append (self, &entry);
  return TRUE;
}

gboolean
yut_record_add_move (YutRecord *self, YutMove move, GError **error)
{
  const YutPosition *position = yut_record_get_position (self);
  Entry entry = *last_entry (self);
  YutMoveList list;

  if (!check_phase (self, YUT_PHASE_MOVE, error))
    return FALSE;

  yut_position_list_moves (position, &self->setup.rules, &list);
  for (guint i = 0; i < list.length; i++)
    if (yut_move_equal (list.moves[i], move))
      {
        entry.event = yut_event_for_move (position, &self->setup.rules, list.moves[i]);
        append (self, &entry);
        return TRUE;
      }

  return illegal (error, _ ("The rules do not allow that move"));
}

void
yut_record_truncate (YutRecord *self, guint length)
{
  g_return_if_fail (length <= yut_record_get_length (self));

  g_array_set_size (self->entries, length + 1);
}
