#include "yut-game.h"

#include <gio/gio.h>

#include "yut-computer.h"

struct _YutGame
{
  GObject parent_instance;

  YutRecord *record;
  YutPicker *picker;
  /* Undone events, the next to redo last. */
  GArray *undone;
  /* Every throw seen or scripted, by its number. A save need not agree with its seed. */
  GArray *throws;

  gboolean is_locked;
  gboolean is_running;
  gboolean plays_only_move;
  /* After undo or redo even an only move waits, or it could never be undone. */
  gboolean has_jumped;
  guint pause;
  guint timer;
  GCancellable *thinking;
};

G_DEFINE_FINAL_TYPE (YutGame, yut_game, G_TYPE_OBJECT)

enum
{
  PLAYED,
  JUMPED,
  CHANGED,
  NUDGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

typedef struct
{
  YutPlayerKind level;
  YutPosition position;
  YutRules rules;
  guint32 seed;
  YutMove answer;
} Thought;

static void take_computer_step (YutGame *self);

static YutPlayerKind
kind_to_play (const YutGame *self, const YutPosition *position)
{
  return yut_record_get_setup (self->record)->kinds[position->seat];
}

static gboolean
is_decision (const YutGame *self, const YutEvent *event)
{
  return kind_to_play (self, &event->before) == YUT_PLAYER_PERSON
         && (event->kind == YUT_EVENT_MOVE || yut_record_get_setup (self->record)->real_sticks);
}

static gboolean
find_last_decision (const YutGame *self, guint *index)
{
  for (*index = yut_record_get_length (self->record); (*index)-- > 0;)
    if (is_decision (self, yut_record_get_event (self->record, *index)))
      return TRUE;

  return FALSE;
}

static void
cancel_computer (YutGame *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
}

static void
pause_ended_cb (gpointer data)
{
  YutGame *self = data;

  self->timer = 0;
  take_computer_step (self);
}

static gboolean
moves_by_itself (YutGame *self)
{
  return self->plays_only_move && !self->has_jumped
         && yut_picker_get_moves (self->picker)->length == 1;
}

static void
schedule_computer (YutGame *self)
{
  cancel_computer (self);

  if (self->is_running
      && (yut_game_get_awaits (self) == YUT_AWAITS_COMPUTER || moves_by_itself (self)))
    self->timer = g_timeout_add_once (self->pause, pause_ended_cb, self);
}

static void
await_next (YutGame *self)
{
  YutMoveList list = { 0 };

  if (yut_game_get_awaits (self) == YUT_AWAITS_MOVE)
    yut_position_list_moves (yut_record_get_position (self->record),
                             yut_record_get_rules (self->record), &list);
  yut_picker_offer (self->picker, &list);
  schedule_computer (self);
}

static void
announce_event (YutGame *self)
{
  YutEvent event = *yut_record_get_event (self->record, yut_record_get_length (self->record) - 1);

  g_array_set_size (self->undone, 0);
  self->has_jumped = FALSE;
  await_next (self);
  g_signal_emit (self, signals[PLAYED], 0, &event);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
announce_jump (YutGame *self)
{
  self->has_jumped = TRUE;
  await_next (self);
  g_signal_emit (self, signals[JUMPED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
throw_sticks (YutGame *self)
{
  guint number = yut_record_count_throws (self->record);
  YutThrow result = yut_record_peek_throw (self->record);

  if (number < self->throws->len)
    result = g_array_index (self->throws, YutThrow, number);
  /* Only a file can bring a player to the limit on held throws. */
  if (!yut_record_add_throw (self->record, result, NULL))
    yut_record_add_throw (self->record, YUT_THROW_GAE, NULL);
  announce_event (self);
}

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Thought *thought = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (thought->seed);

  thought->answer =
      yut_computer_choose (thought->level, &thought->position, &thought->rules, rand, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutGame *self = YUT_GAME (source);
  const Thought *thought = g_task_get_task_data (G_TASK (result));

  /* A cancelled task fails here even if it had finished, so a late answer is dropped. */
  if (g_task_propagate_boolean (G_TASK (result), NULL)
      && yut_record_add_move (self->record, thought->answer, NULL))
    announce_event (self);
}

static void
start_thinking (YutGame *self)
{
  const YutPosition *position = yut_record_get_position (self->record);
  g_autoptr (GRand) rand = yut_computer_rand_new (yut_record_get_seed (self->record),
                                                  yut_record_get_length (self->record));
  Thought thought = {
    .level = kind_to_play (self, position),
    .position = *position,
    .rules = *yut_record_get_rules (self->record),
    .seed = g_rand_int (rand),
  };
  g_autoptr (GTask) task = NULL;

  self->thinking = g_cancellable_new ();
  task = g_task_new (self, self->thinking, thought_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&thought, sizeof thought), g_free);
  g_task_run_in_thread (task, think);
}

static void
take_computer_step (YutGame *self)
{
  if (yut_record_get_phase (self->record) == YUT_PHASE_THROW)
    throw_sticks (self);
  else if (moves_by_itself (self))
    yut_game_move_shown (self);
  else
    start_thinking (self);
}

/* The one gate for a person's input. */
static gboolean
accepts (YutGame *self, YutAwaits input)
{
  if (yut_game_get_awaits (self) == input)
    return TRUE;

  if (self->timer != 0)
    {
      cancel_computer (self);
      take_computer_step (self);
    }
  else if (self->is_locked)
    g_signal_emit (self, signals[NUDGED], 0);

  return FALSE;
}

static void
yut_game_finalize (GObject *object)
{
  YutGame *self = YUT_GAME (object);

  cancel_computer (self);
  yut_record_free (self->record);
  g_object_unref (self->picker);
  g_array_unref (self->undone);
  g_array_unref (self->throws);

  G_OBJECT_CLASS (yut_game_parent_class)->finalize (object);
}

static guint
new_plain_signal (const char *name)
{
  return g_signal_new (name, YUT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
yut_game_class_init (YutGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_game_finalize;

  signals[PLAYED] = g_signal_new ("played", YUT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[JUMPED] = new_plain_signal ("jumped");
  signals[CHANGED] = new_plain_signal ("changed");
  signals[NUDGED] = new_plain_signal ("nudged");
}

static void
yut_game_init (YutGame *self)
{
  self->picker = yut_picker_new ();
  self->undone = g_array_new (FALSE, FALSE, sizeof (YutEvent));
  self->throws = g_array_new (FALSE, FALSE, sizeof (YutThrow));
}

YutGame *
yut_game_new (YutRecord *record)
{
  YutGame *self = g_object_new (YUT_TYPE_GAME, NULL);

  self->record = record;
  /* A real throw that is undone was a slip of the finger, and binds nobody. */
  for (guint i = 0;
       i < yut_record_get_length (record) && !yut_record_get_setup (record)->real_sticks; i++)
    if (yut_record_get_event (record, i)->kind != YUT_EVENT_MOVE)
      g_array_append_vals (self->throws, &yut_record_get_event (record, i)->result, 1);
  await_next (self);

  return self;
}

const YutRecord *
yut_game_get_record (YutGame *self)
{
  return self->record;
}

YutPicker *
yut_game_get_picker (YutGame *self)
{
  return self->picker;
}

YutAwaits
yut_game_get_awaits (YutGame *self)
{
  YutPhase phase = yut_record_get_phase (self->record);

  if (phase == YUT_PHASE_OVER || self->is_locked)
    return YUT_AWAITS_NOTHING;
  if (kind_to_play (self, yut_record_get_position (self->record)) != YUT_PLAYER_PERSON)
    return YUT_AWAITS_COMPUTER;
  if (phase == YUT_PHASE_MOVE)
    return YUT_AWAITS_MOVE;

  return yut_record_get_setup (self->record)->real_sticks ? YUT_AWAITS_RESULT : YUT_AWAITS_THROW;
}

void
yut_game_script_throws (YutGame *self, const YutThrow *throws, guint n_throws)
{
  g_array_append_vals (self->throws, throws, n_throws);
}

void
yut_game_run (YutGame *self, guint pause)
{
  self->is_running = TRUE;
  self->pause = pause;
  schedule_computer (self);
}

void
yut_game_stop (YutGame *self)
{
  self->is_running = FALSE;
  cancel_computer (self);
}

void
yut_game_set_locked (YutGame *self, gboolean locked)
{
  self->is_locked = locked;
  await_next (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
yut_game_set_plays_only_move (YutGame *self, gboolean plays_only_move)
{
  self->plays_only_move = plays_only_move;
  schedule_computer (self);
}

void
yut_game_throw (YutGame *self)
{
  if (accepts (self, YUT_AWAITS_THROW))
    throw_sticks (self);
}

void
yut_game_enter_result (YutGame *self, YutThrow result)
{
  if (accepts (self, YUT_AWAITS_RESULT) && yut_record_add_throw (self->record, result, NULL))
    announce_event (self);
}

void
yut_game_move (YutGame *self, YutMove move)
{
  if (accepts (self, YUT_AWAITS_MOVE) && yut_record_add_move (self->record, move, NULL))
    announce_event (self);
}

void
yut_game_move_shown (YutGame *self)
{
  if (!accepts (self, YUT_AWAITS_MOVE))
    return;

  if (yut_picker_is_blank (self->picker))
    yut_picker_step (self->picker, 1);
  else
    yut_game_move (self, *yut_picker_get_shown (self->picker));
}

void
yut_game_press (YutGame *self, YutPoint point)
{
  if (accepts (self, YUT_AWAITS_MOVE) && yut_picker_press (self->picker, point))
    yut_game_move_shown (self);
}

gboolean
yut_game_can_undo (YutGame *self)
{
  guint index;

  return find_last_decision (self, &index);
}

gboolean
yut_game_can_redo (YutGame *self)
{
  return self->undone->len > 0;
}

void
yut_game_undo (YutGame *self)
{
  guint index;

  if (!find_last_decision (self, &index))
    return;

  for (guint i = yut_record_get_length (self->record); i-- > index;)
    g_array_append_vals (self->undone, yut_record_get_event (self->record, i), 1);
  yut_record_truncate (self->record, index);
  announce_jump (self);
}

void
yut_game_redo (YutGame *self)
{
  for (gboolean first = TRUE; self->undone->len > 0; first = FALSE)
    {
      const YutEvent *event = &g_array_index (self->undone, YutEvent, self->undone->len - 1);

      if (!first && is_decision (self, event))
        break;
      if (event->kind == YUT_EVENT_MOVE)
        yut_record_add_move (self->record, event->move, NULL);
      else
        yut_record_add_throw (self->record, event->result, NULL);
      g_array_set_size (self->undone, self->undone->len - 1);
    }

  announce_jump (self);
}
