#include "yut-turn.h"

struct _YutTurn
{
  GObject parent_instance;

  YutSetup setup;
  guint player;
  guint first;
  guint end;
  GArray *lines;
};

G_DEFINE_FINAL_TYPE (YutTurn, yut_turn, G_TYPE_OBJECT)

static void
add_lines (YutTurn *self, YutTurnLine line, guint count)
{
  for (guint i = 0; i < count; i++)
    g_array_append_val (self->lines, line);
}

static void
add_event (YutTurn *self, const YutEvent *event, guint place)
{
  YutFate fate = event->kind == YUT_EVENT_MOVE      ? YUT_FATE_MOVED
                 : event->kind == YUT_EVENT_OPENING ? YUT_FATE_OPENING
                                                    : YUT_FATE_OFF_THE_MAT;

  if (event->kind != YUT_EVENT_THROW || event->result == YUT_THROW_NAK)
    add_lines (self, (YutTurnLine){ fate, event->result, *event, place }, 1);
  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    add_lines (self, (YutTurnLine){ YUT_FATE_DROPPED, result, *event, place },
               event->outcome.dropped[result]);
}

/* A throw gets its line when it is moved or lost, but a Nak at once. So the one on line @index has
 * to wait for the throws that were held when it fell. */
static void
delay_nak (YutTurn *self, guint index)
{
  YutTurnLine nak = *yut_turn_get_line (self, index);
  YutPosition waiting = nak.event.before;
  guint last = index;

  for (guint i = index + 1; i < self->lines->len; i++)
    {
      YutThrow result = yut_turn_get_line (self, i)->result;

      if (result != YUT_THROW_NAK && waiting.held[result] > 0)
        {
          waiting.held[result]--;
          last = i;
        }
    }

  g_array_remove_index (self->lines, index);
  g_array_insert_val (self->lines, last, nak);
}

static void
yut_turn_finalize (GObject *object)
{
  YutTurn *self = YUT_TURN (object);

  yut_setup_clear (&self->setup);
  g_array_unref (self->lines);

  G_OBJECT_CLASS (yut_turn_parent_class)->finalize (object);
}

static void
yut_turn_class_init (YutTurnClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_turn_finalize;
}

static void
yut_turn_init (YutTurn *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (YutTurnLine));
}

YutTurn *
yut_turn_new (const YutRecord *record, guint first)
{
  YutTurn *self = g_object_new (YUT_TYPE_TURN, NULL);
  const YutEvent *event;

  yut_setup_init_copy (&self->setup, yut_record_get_setup (record));
  self->player = yut_record_get_player_at (record, first);
  self->first = self->end = first;

  do
    {
      event = yut_record_get_event (record, self->end++);
      add_event (self, event, self->end);
    }
  while (self->end < yut_record_get_length (record) && !yut_record_starts_turn (record, self->end));

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    add_lines (self, (YutTurnLine){ YUT_FATE_HELD, result, *event, self->end },
               event->after.held[result]);
  for (guint i = self->lines->len; i-- > 0;)
    if (yut_turn_get_line (self, i)->fate == YUT_FATE_OFF_THE_MAT)
      delay_nak (self, i);

  return self;
}

static guint
find_start (const YutRecord *record, guint index)
{
  while (index > 0 && !yut_record_starts_turn (record, index))
    index--;

  return index;
}

static gboolean
is_by_side_to_play (const YutRecord *record, guint index)
{
  const YutEvent *event = yut_record_get_event (record, index);

  return event->kind != YUT_EVENT_OPENING
         && yut_position_side (&event->before)
                == yut_position_side (yut_record_get_position (record));
}

void
yut_turns_update_last (GListStore *list, const YutRecord *record)
{
  g_autoptr (GPtrArray) turns = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (list));
  const YutTurn *newest = yut_list_peek (list, n_listed - 1);
  guint length = yut_record_get_length (record);
  /* The turn that ends the game is finished, though it passes to nobody. */
  guint end =
      yut_record_get_phase (record) == YUT_PHASE_OVER ? length : find_start (record, length);

  if (newest != NULL && newest->end == end)
    return;

  while (end > 0 && turns->len + 1 < yut_record_get_setup (record)->n_sides)
    {
      end = find_start (record, end - 1);

      /* Once a side has finished, a round has fewer turns. */
      if (turns->len > 0 && is_by_side_to_play (record, end))
        break;
      g_ptr_array_insert (turns, 0, yut_turn_new (record, end));
    }
  g_list_store_splice (list, 0, n_listed, turns->pdata, turns->len);
}

guint
yut_turn_get_first (YutTurn *self)
{
  return self->first;
}

guint
yut_turn_get_end (YutTurn *self)
{
  return self->end;
}

const YutSetup *
yut_turn_get_setup (YutTurn *self)
{
  return &self->setup;
}

guint
yut_turn_get_player (YutTurn *self)
{
  return self->player;
}

guint
yut_turn_count_lines (YutTurn *self)
{
  return self->lines->len;
}

const YutTurnLine *
yut_turn_get_line (YutTurn *self, guint index)
{
  return &g_array_index (self->lines, YutTurnLine, index);
}

char *
yut_turn_dup_line_text (YutTurn *self, guint index)
{
  const YutTurnLine *line = yut_turn_get_line (self, index);

  return yut_turn_words_fate (line->fate, line->result, &line->event, &self->setup.rules);
}
