#include "yut-timeline.h"

/* In place of a throw that binds nobody. */
#define UNBOUND YUT_N_THROWS

struct _YutTimeline
{
  YutRecord *record;
  /* Undone events, the next to redo last. */
  GArray *undone;
  /* Every throw seen or scripted, by its number. A save need not agree with its seed. */
  GArray *throws;
};

static gboolean
is_decision (const YutTimeline *self, const YutEvent *event)
{
  return yut_record_get_setup (self->record)->kinds[event->player] == YUT_PLAYER_PERSON
         && (event->kind == YUT_EVENT_MOVE || event->source == YUT_SOURCE_REAL_STICKS);
}

static gboolean
find_last_decision (const YutTimeline *self, guint *index)
{
  for (*index = yut_record_get_length (self->record); (*index)-- > 0;)
    if (is_decision (self, yut_record_get_event (self->record, *index)))
      return TRUE;

  return FALSE;
}

static gboolean
branch_off (YutTimeline *self)
{
  g_array_set_size (self->undone, 0);

  return TRUE;
}

/* The last throw that a person made, if that was with real sticks. */
static gboolean
find_last_entry (const YutTimeline *self, guint *index)
{
  for (*index = yut_record_get_length (self->record); (*index)-- > 0;)
    {
      const YutEvent *event = yut_record_get_event (self->record, *index);

      if (event->kind != YUT_EVENT_MOVE
          && yut_record_get_setup (self->record)->kinds[event->player] == YUT_PLAYER_PERSON)
        return event->source == YUT_SOURCE_REAL_STICKS;
    }

  return FALSE;
}

static void
go_back_to (YutTimeline *self, guint index)
{
  for (guint i = yut_record_get_length (self->record); i-- > index;)
    g_array_append_vals (self->undone, yut_record_get_event (self->record, i), 1);
  yut_record_truncate (self->record, index);
}

/* A real throw that is undone was a slip of the finger, and the record keeps a hard Nak itself. */
static void
bind_throws (YutTimeline *self, const YutRecord *record)
{
  g_array_set_size (self->throws, 0);
  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      YutThrow result = event->source == YUT_SOURCE_SEED ? event->result : UNBOUND;

      if (event->kind != YUT_EVENT_MOVE)
        g_array_append_val (self->throws, result);
    }
}

YutTimeline *
yut_timeline_new (YutRecord *record)
{
  YutTimeline *self = g_new0 (YutTimeline, 1);

  self->record = record;
  self->undone = g_array_new (FALSE, FALSE, sizeof (YutEvent));
  self->throws = g_array_new (FALSE, FALSE, sizeof (YutThrow));
  bind_throws (self, record);

  return self;
}

void
yut_timeline_free (YutTimeline *self)
{
  yut_record_free (self->record);
  g_array_unref (self->undone);
  g_array_unref (self->throws);
  g_free (self);
}

const YutRecord *
yut_timeline_get_record (const YutTimeline *self)
{
  return self->record;
}

YutRecord *
yut_timeline_dup_undone (const YutTimeline *self)
{
  YutRecord *whole = self->undone->len > 0 ? yut_record_copy (self->record) : NULL;

  for (guint i = self->undone->len; i-- > 0;)
    yut_record_add_event (whole, &g_array_index (self->undone, YutEvent, i), NULL);

  return whole;
}

void
yut_timeline_restore_undone (YutTimeline *self, const YutRecord *undone)
{
  for (guint i = yut_record_get_length (undone); i-- > yut_record_get_length (self->record);)
    g_array_append_vals (self->undone, yut_record_get_event (undone, i), 1);
  bind_throws (self, undone);
}

void
yut_timeline_script_throws (YutTimeline *self, const YutThrow *throws, guint n_throws)
{
  g_array_append_vals (self->throws, throws, n_throws);
}

static YutThrow
peek_throw (const YutTimeline *self)
{
  guint number = yut_record_count_throws (self->record);
  YutThrow result =
      number < self->throws->len ? g_array_index (self->throws, YutThrow, number) : UNBOUND;

  if (result == UNBOUND)
    result = yut_record_peek_throw (self->record);

  /* Only a file can bring a player to the limit on held throws. */
  return yut_record_can_throw (self->record, result, NULL) ? result : YUT_THROW_GAE;
}

void
yut_timeline_throw (YutTimeline *self, gboolean is_too_hard)
{
  YutEvent event = { .kind = YUT_EVENT_THROW,
                     .result = peek_throw (self),
                     .player = yut_record_get_player (self->record) };

  if (is_too_hard || yut_record_owes_nak (self->record))
    {
      event.result = YUT_THROW_NAK;
      event.source = YUT_SOURCE_TOO_HARD;
    }

  yut_record_add_event (self->record, &event, NULL);
  branch_off (self);
}

void
yut_timeline_set_notes (YutTimeline *self, const YutNotes *notes)
{
  yut_record_set_notes (self->record, notes);
}

gboolean
yut_timeline_add_throw (YutTimeline *self, YutThrow result)
{
  return yut_record_add_throw (self->record, result, NULL) && branch_off (self);
}

gboolean
yut_timeline_add_move (YutTimeline *self, YutMove move)
{
  return yut_record_add_move (self->record, move, NULL) && branch_off (self);
}

gboolean
yut_timeline_can_undo (const YutTimeline *self)
{
  guint index;

  return find_last_decision (self, &index);
}

gboolean
yut_timeline_can_redo (const YutTimeline *self)
{
  return self->undone->len > 0;
}

const YutEvent *
yut_timeline_get_last_entry (const YutTimeline *self)
{
  guint index;

  return find_last_entry (self, &index) ? yut_record_get_event (self->record, index) : NULL;
}

void
yut_timeline_take_back_entry (YutTimeline *self)
{
  guint index;

  if (find_last_entry (self, &index))
    go_back_to (self, index);
}

void
yut_timeline_undo (YutTimeline *self)
{
  guint index;

  if (find_last_decision (self, &index))
    go_back_to (self, index);
}

void
yut_timeline_redo (YutTimeline *self)
{
  for (gboolean first = TRUE; self->undone->len > 0; first = FALSE)
    {
      const YutEvent *event = &g_array_index (self->undone, YutEvent, self->undone->len - 1);

      if (!first && is_decision (self, event))
        break;
      yut_record_add_event (self->record, event, NULL);
      g_array_set_size (self->undone, self->undone->len - 1);
    }
}
