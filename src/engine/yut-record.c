#include <glib/gi18n.h>

#include "yut-record-private.h"
#include "yut-text.h"

static const YutEntry *
get_entry (const YutRecord *self, guint n_events)
{
  return &g_array_index (self->entries, YutEntry, n_events);
}

/* Ends every change. */
static void
update (YutRecord *self)
{
  self->now = *get_entry (self, yut_record_get_length (self));
  yut_entry_skip_absent (&self->now, self);
}

static gboolean
illegal (GError **error, const char *message)
{
  g_set_error_literal (error, YUT_ERROR, YUT_ERROR_ILLEGAL, message);
  return FALSE;
}

static YutPhase
find_phase (const YutRecord *self, const YutEntry *entry)
{
  return entry->is_out_of_time ? YUT_PHASE_OVER
                               : yut_position_phase (&entry->event.after, &self->setup.rules);
}

static gboolean
check_phase (const YutRecord *self, const YutEntry *entry, YutPhase wanted, GError **error)
{
  YutPhase phase = find_phase (self, entry);

  if (phase == wanted)
    return TRUE;
  if (phase == YUT_PHASE_OVER)
    return illegal (error, _ ("The game is already over"));

  return illegal (error, phase == YUT_PHASE_MOVE ? _ ("A move is due, not a throw")
                                                 : _ ("A throw is due, not a move"));
}

static guint
find_player (const YutRecord *self, const YutEntry *entry)
{
  return yut_entry_get_player (entry, &self->setup, yut_position_side (&entry->event.after));
}

/* Its place among those that are owed, or -1. */
static int
find_owed_nak (const YutNotes *notes, guint player, guint number)
{
  int index = (int) notes->n_owed_naks - 1;

  while (index >= 0
         && (notes->owed_naks[index].player != player || notes->owed_naks[index].number > number))
    index--;

  return index;
}

static void
pay_nak (YutNotes *notes, guint player, guint number)
{
  int index = find_owed_nak (notes, player, number);

  if (index >= 0)
    memmove (notes->owed_naks + index, notes->owed_naks + index + 1,
             (--notes->n_owed_naks - index) * sizeof (YutOwedNak));
}

/* Where there is no room, the one that is furthest off goes. */
static void
owe_nak (YutNotes *notes, YutOwedNak nak)
{
  guint index = notes->n_owed_naks;

  notes->n_owed_naks = MIN (index + 1, YUT_MAX_OWED_NAKS);
  for (; index > 0 && notes->owed_naks[index - 1].number > nak.number; index--)
    if (index < YUT_MAX_OWED_NAKS)
      notes->owed_naks[index] = notes->owed_naks[index - 1];
  if (index < YUT_MAX_OWED_NAKS)
    notes->owed_naks[index] = nak;
}

/* A position does not say in which order its sides finished, except that the mover was last. */
static void
rank_start (const YutRules *rules, YutEntry *entry)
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

  return get_entry (self, n_events)->event.after.seat;
}

YutRecord *
yut_record_new (const YutSetup *setup, guint64 seed, const YutPosition *start)
{
  YutRecord *self = g_new0 (YutRecord, 1);
  YutEntry first = { .event.after = yut_setup_start_position (setup), .round = 1 };

  if (start != NULL)
    first.event.after = *start;
  else if (setup->first_seat == YUT_HIGHEST_THROW_STARTS)
    first.opening = yut_opening_start (yut_setup_count_seats (setup));
  else
    first.event.after.seat = setup->first_seat;

  yut_setup_init_copy (&self->setup, setup);
  yut_entry_follow_event (&first, self);
  rank_start (&setup->rules, &first);
  self->seed = seed;
  self->has_custom_start = start != NULL;
  self->entries = g_array_new (FALSE, FALSE, sizeof (YutEntry));
  g_array_append_val (self->entries, first);
  update (self);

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
tells_places (const YutRules *rules, const YutEntry *entry)
{
  YutEntry start = { .event.after = entry->event.after };

  rank_start (rules, &start);

  return memcmp (start.places, entry->places, sizeof start.places) == 0;
}

YutRecord *
yut_record_branch (const YutRecord *self, guint n_events, guint64 seed)
{
  const YutEntry *last = get_entry (self, n_events);
  const YutEntry *first = last;
  g_auto (YutSetup) setup = { 0 };
  YutRecord *branch;

  while (!tells_places (&self->setup.rules, first))
    first--;

  /* A position says who throws only under the rule “teams”. Others begin with their first member.
   */
  yut_setup_init_copy (&setup, &self->setup);
  setup.match = (YutMatch){ .kind = YUT_MATCH_ONE_GAME };
  setup.ticket = setup.minutes = setup.card_spaces = 0;
  memset (setup.is_away, 0, sizeof setup.is_away);
  for (guint side = 0; side < setup.n_sides && !setup.rules.teams; side++)
    yut_setup_rotate_members (&setup, side, first->members[side]);

  branch =
      yut_record_new (&setup, seed, yut_record_get_position_at (self, first - get_entry (self, 0)));
  for (const YutEntry *entry = first + 1; entry <= last; entry++)
    {
      YutEvent event = entry->event;

      event.player = yut_record_get_next_player (branch, yut_position_side (&event.before));
      yut_record_add_event (branch, &event, NULL);
    }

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

const YutNotes *
yut_record_get_notes (const YutRecord *self)
{
  return &self->notes;
}

void
yut_record_set_notes (YutRecord *self, const YutNotes *notes)
{
  self->notes = *notes;
  update (self);
}

void
yut_record_set_away (YutRecord *self, guint player, gboolean is_away)
{
  self->setup.is_away[player] = is_away;
  update (self);
}

gboolean
yut_record_add_latecomer (YutRecord *self, guint side, const char *name)
{
  gboolean has_room = yut_setup_add_latecomer (&self->setup, side, name);

  update (self);
  return has_room;
}

void
yut_record_set_real_sticks (YutRecord *self, gboolean real_sticks)
{
  self->setup.real_sticks = real_sticks;
}

const YutPosition *
yut_record_get_custom_start (const YutRecord *self)
{
  return self->has_custom_start ? &get_entry (self, 0)->event.after : NULL;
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

  return &get_entry (self, index + 1)->event;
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
  return &self->now.event.after;
}

const YutPosition *
yut_record_get_position_at (const YutRecord *self, guint n_events)
{
  g_assert (n_events <= yut_record_get_length (self));

  return n_events < yut_record_get_length (self) ? &yut_record_get_event (self, n_events)->before
                                                 : yut_record_get_position (self);
}

YutPhase
yut_record_get_phase (const YutRecord *self)
{
  return find_phase (self, &self->now);
}

guint
yut_record_get_player (const YutRecord *self)
{
  return find_player (self, &self->now);
}

guint
yut_record_get_player_at (const YutRecord *self, guint n_events)
{
  g_assert (n_events <= yut_record_get_length (self));

  return n_events < yut_record_get_length (self) ? yut_record_get_event (self, n_events)->player
                                                 : yut_record_get_player (self);
}

guint
yut_record_get_next_player (const YutRecord *self, guint side)
{
  return yut_entry_get_player (&self->now, &self->setup, side);
}

guint
yut_record_get_player_in_line (const YutRecord *self, guint index)
{
  g_assert (index <= yut_record_get_length (self));

  return find_player (self, get_entry (self, index));
}

guint
yut_record_get_round (const YutRecord *self)
{
  return self->now.round;
}

gboolean
yut_record_is_out_of_time (const YutRecord *self)
{
  return self->now.is_out_of_time;
}

gboolean
yut_record_earns_card (const YutRecord *self)
{
  const YutEvent *last = yut_record_get_last_event (self);

  return last != NULL && last->kind == YUT_EVENT_MOVE
         && self->setup.kinds[last->player] == YUT_PLAYER_PERSON
         && (self->setup.card_spaces & YUT_AT (last->move.to.point)) != 0
         && yut_record_get_phase (self) != YUT_PHASE_OVER;
}

int
yut_record_get_winner (const YutRecord *self)
{
  for (int side = 0; side < YUT_MAX_SIDES; side++)
    if (self->now.places[side] == 1 && yut_record_get_phase (self) == YUT_PHASE_OVER)
      return side;

  return YUT_NO_SIDE;
}

guint
yut_record_get_place (const YutRecord *self, guint side)
{
  guint place = self->now.places[side];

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

/* The first member of @side who is here and has had no turn, though another has; or -1. */
static int
find_left_out (const YutRecord *self, guint side)
{
  gboolean has_played[YUT_MAX_PLAYERS] = { FALSE };

  for (guint i = 0; i < yut_record_get_length (self); i++)
    if (yut_record_get_event (self, i)->kind != YUT_EVENT_OPENING)
      has_played[yut_record_get_event (self, i)->player] = TRUE;

  for (guint member = 0, n_played = 0; member < yut_setup_count_members (&self->setup, side);
       member++)
    {
      guint player = yut_setup_player (&self->setup, side, member);

      if (n_played > 0 && !has_played[player] && !self->setup.is_away[player])
        return (int) member;
      n_played += has_played[player];
    }

  return -1;
}

void
yut_record_init_next_setup (const YutRecord *self, YutSetup *setup)
{
  yut_setup_init_copy (setup, &self->setup);
  setup->first_seat = (find_starter (self) + 1) % yut_setup_count_seats (setup);
  for (guint side = 0; side < setup->n_sides && !setup->rules.teams; side++)
    {
      int left_out = find_left_out (self, side);

      if (left_out >= 0 || side == find_starter (self))
        yut_setup_rotate_members (setup, side, MAX (left_out, 1));
    }
  yut_setup_start_afresh (setup);
  setup->match = yut_record_get_match (self);
  if (yut_match_winner (&setup->match) != YUT_NO_SIDE)
    yut_match_begin (&setup->match);
}

gboolean
yut_record_is_opening (const YutRecord *self)
{
  return !yut_opening_is_decided (self->now.opening);
}

guint
yut_record_count_throws (const YutRecord *self)
{
  return self->now.n_throws;
}

YutThrow
yut_record_peek_throw (const YutRecord *self)
{
  return yut_throw_from_seed (&self->setup.rules, self->seed, yut_record_count_throws (self));
}

gboolean
yut_record_owes_nak (const YutRecord *self)
{
  return find_owed_nak (&self->notes, yut_record_get_player (self), self->now.n_throws) >= 0;
}

YutSource
yut_record_get_source (const YutRecord *self, guint player)
{
  return self->setup.real_sticks && self->setup.kinds[player] == YUT_PLAYER_PERSON
             ? YUT_SOURCE_REAL_STICKS
             : YUT_SOURCE_SEED;
}

static gboolean
check_throw (
    const YutRecord *self, const YutEntry *entry, YutThrow result, YutSource source, GError **error)
{
  const YutPosition *position = &entry->event.after;

  if (!check_phase (self, entry, YUT_PHASE_THROW, error))
    return FALSE;

  /* A hand can send a stick off the mat whatever the odds say. */
  if (result == YUT_THROW_NAK ? source == YUT_SOURCE_SEED && self->setup.rules.nak_percent == 0
                              : yut_throw_chance (result, &self->setup.rules) == 0)
    return illegal (error, _ ("These rules do not have that throw"));
  if (source == YUT_SOURCE_TOO_HARD && result != YUT_THROW_NAK)
    return illegal (error, _ ("A throw that is too hard is always a Nak"));
  if (yut_throw_earns_another (result)
      && yut_position_count_held (position) + position->owed >= YUT_MAX_THROWS)
    return illegal (error, _ ("More than 32 throws are held and owed"));

  return TRUE;
}

gboolean
yut_record_can_throw (const YutRecord *self, YutThrow result, GError **error)
{
  return check_throw (self, &self->now, result,
                      yut_record_get_source (self, yut_record_get_player (self)), error);
}

static gboolean
play_throw (const YutRecord *self, YutEntry *entry, const YutEvent *event, GError **error)
{
  const YutPosition position = entry->event.after;

  if (!check_throw (self, entry, event->result, event->source, error))
    return FALSE;

  if (yut_opening_is_decided (entry->opening))
    entry->event = yut_event_for_throw (&position, &self->setup.rules, event->result);
  else
    {
      entry->opening = yut_opening_after_throw (entry->opening, event->result);
      entry->event = (YutEvent){
        .kind = YUT_EVENT_OPENING,
        .result = event->result,
        .before = position,
        .after = position,
      };
      entry->event.after.seat = yut_opening_seat (entry->opening);
    }

  entry->event.source = event->source;
  entry->n_throws++;
  return TRUE;
}

static gboolean
play_move (const YutRecord *self, YutEntry *entry, YutMove move, GError **error)
{
  const YutPosition position = entry->event.after;
  YutMoveList list;

  if (!check_phase (self, entry, YUT_PHASE_MOVE, error))
    return FALSE;

  yut_position_list_moves (&position, &self->setup.rules, &list);
  for (guint i = 0; i < list.length; i++)
    if (yut_move_equal (list.moves[i], move))
      {
        entry->event = yut_event_for_move (&position, &self->setup.rules, list.moves[i]);
        return TRUE;
      }

  return illegal (error, _ ("The rules do not allow that move"));
}

gboolean
yut_record_add_event (YutRecord *self, const YutEvent *event, GError **error)
{
  YutEntry entry = *get_entry (self, yut_record_get_length (self));

  g_return_val_if_fail (yut_setup_has_player (&self->setup, event->player), FALSE);

  yut_entry_skip_to (&entry, self, event->player);
  if (find_player (self, &entry) != event->player && find_phase (self, &entry) != YUT_PHASE_OVER)
    return illegal (error, _ ("It is another side’s turn"));
  if (!(event->kind == YUT_EVENT_MOVE ? play_move (self, &entry, event->move, error)
                                      : play_throw (self, &entry, event, error)))
    return FALSE;

  if (entry.event.source == YUT_SOURCE_TOO_HARD)
    pay_nak (&self->notes, event->player, entry.n_throws - 1);
  self->notes.card = 0;
  entry.event.player = event->player;
  yut_entry_follow_event (&entry, self);
  g_array_append_val (self->entries, entry);
  update (self);

  return TRUE;
}

gboolean
yut_record_add_throw (YutRecord *self, YutThrow result, GError **error)
{
  YutEvent event = { .kind = YUT_EVENT_THROW,
                     .result = result,
                     .player = yut_record_get_player (self) };

  event.source = yut_record_get_source (self, event.player);

  return yut_record_add_event (self, &event, error);
}

gboolean
yut_record_add_move (YutRecord *self, YutMove move, GError **error)
{
  YutEvent event = { .kind = YUT_EVENT_MOVE, .move = move, .player = yut_record_get_player (self) };

  return yut_record_add_event (self, &event, error);
}

void
yut_record_truncate (YutRecord *self, guint length)
{
  g_return_if_fail (length <= yut_record_get_length (self));

  for (guint n_events = length + 1; n_events < self->entries->len; n_events++)
    {
      const YutEntry *entry = get_entry (self, n_events);

      if (entry->event.source == YUT_SOURCE_TOO_HARD)
        owe_nak (&self->notes, (YutOwedNak){ entry->n_throws - 1, entry->event.player });
    }

  self->notes.card = 0;
  g_array_set_size (self->entries, length + 1);
  update (self);
}
