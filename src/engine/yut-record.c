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

YutRecord *
yut_record_new (const YutSetup *setup, guint64 seed, const YutPosition *start)
{
  YutRecord *self = g_new0 (YutRecord, 1);
  Entry first = { .event.after = yut_position_start (setup->n_sides, setup->n_pieces) };

  if (start != NULL)
    first.event.after = *start;
  else if (setup->first_seat == YUT_HIGHEST_THROW_STARTS)
    first.opening = yut_opening_start (yut_setup_count_seats (setup));
  else
    first.event.after.seat = setup->first_seat;

  yut_setup_init_copy (&self->setup, setup);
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

int
yut_record_get_winner (const YutRecord *self)
{
  return yut_position_winner (yut_record_get_position (self));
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
  g_array_append_val (self->entries, entry);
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
        g_array_append_val (self->entries, entry);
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
