#include "yut-game-private.h"

#include "yut-thinking.h"

G_DEFINE_FINAL_TYPE (YutGame, yut_game, G_TYPE_OBJECT)

enum
{
  PROP_AWAITS = 1,
  PROP_POSITION,
  PROP_STANDINGS,
  PROP_SIDE,
  PROP_WINNER,
  PROP_SELECTION,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_LAST_ENTRY,
  PROP_LIT_RESULT,
  PROP_SETUP,
  PROP_RUNNING,
  PROP_SHOWING,
  PROP_PLAYS_ONLY_MOVE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  PROPOSED,
  PLAYED,
  JUMPED,
  NOTED,
  HURRIED,
  SETTLED,
  NUDGED,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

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
  yut_game_take_computer_step (self);
}

static gboolean
moves_by_itself (YutGame *self)
{
  return self->plays_only_move && !self->has_jumped
         && yut_move_selection_get_moves (self->selection)->length == 1;
}

static void
schedule_computer (YutGame *self)
{
  cancel_computer (self);

  if (self->is_running && !self->is_showing
      && (self->awaits == YUT_AWAITS_COMPUTER || moves_by_itself (self)))
    self->timer = g_timeout_add_once (self->pause, pause_ended_cb, self);
}

static void
settle (YutGame *self)
{
  const YutRecord *record = yut_game_get_record (self);
  const YutEvent *entry = yut_game_get_last_entry (self);
  YutStandings standings = yut_standings_at (record, yut_record_get_length (record));

  if (self->is_showing)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  if (!yut_position_equal (&self->position, yut_record_get_position (record)))
    {
      self->position = *yut_record_get_position (record);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
    }
  if (!yut_standings_equal (&self->standings, &standings))
    {
      self->standings = standings;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STANDINGS]);
    }
  yut_set_uint (self, properties[PROP_AWAITS], &self->awaits,
                self->is_locked ? YUT_AWAITS_NOTHING : yut_awaits_for_record (record));
  yut_set_int (self, properties[PROP_SIDE], &self->side, (int) yut_position_side (&self->position));
  yut_set_int (self, properties[PROP_WINNER], &self->winner, yut_record_get_winner (record));
  yut_set_boolean (self, properties[PROP_CAN_UNDO], &self->can_undo,
                   yut_timeline_can_undo (self->timeline));
  yut_set_boolean (self, properties[PROP_CAN_REDO], &self->can_redo,
                   yut_timeline_can_redo (self->timeline));
  yut_set_int (self, properties[PROP_LAST_ENTRY], &self->last_entry,
               entry != NULL ? (int) entry->result : -1);
  yut_move_selection_offer (self->selection,
                            self->awaits == YUT_AWAITS_MOVE ? &self->position : NULL);
  yut_set_int (self, properties[PROP_LIT_RESULT], &self->lit_result, -1);
  schedule_computer (self);
  g_object_thaw_notify (G_OBJECT (self));

  g_signal_emit (self, signals[SETTLED], 0);
}

void
yut_game_announce_event (YutGame *self)
{
  const YutRecord *record = yut_game_get_record (self);
  YutEvent event = *yut_record_get_event (record, yut_record_get_length (record) - 1);

  self->has_jumped = FALSE;
  cancel_computer (self);
  yut_move_selection_close (self->selection, event.move);
  g_signal_emit (self, signals[PLAYED], 0, &event);

  /* Undo does not wait for an animation. */
  yut_set_boolean (self, properties[PROP_CAN_UNDO], &self->can_undo,
                   yut_timeline_can_undo (self->timeline));
  settle (self);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutGame *self = YUT_GAME (source);
  YutMove move;

  if (yut_think_finish (result, &move) && yut_timeline_add_move (self->timeline, move))
    yut_game_announce_event (self);
}

void
yut_game_take_computer_step (YutGame *self)
{
  cancel_computer (self);
  if (yut_record_get_phase (yut_game_get_record (self)) == YUT_PHASE_THROW)
    {
      yut_timeline_throw (self->timeline, FALSE);
      yut_game_announce_event (self);
    }
  else if (moves_by_itself (self))
    yut_game_move_lit (self);
  else
    {
      self->thinking = g_cancellable_new ();
      yut_think_async (
          self, yut_game_get_record (self),
          yut_game_get_setup (self)->kinds[yut_record_get_player (yut_game_get_record (self))],
          self->thinking, thought_cb);
    }
}

gboolean
yut_game_cut_short (YutGame *self)
{
  if (!self->is_showing)
    return FALSE;

  g_signal_emit (self, signals[HURRIED], 0);
  yut_game_end_showing (self);

  return TRUE;
}

static void
jump (YutGame *self, void (*travel) (YutTimeline *timeline))
{
  yut_game_cut_short (self);
  travel (self->timeline);
  self->has_jumped = TRUE;
  g_signal_emit (self, signals[JUMPED], 0);
  settle (self);
}

static void
yut_game_finalize (GObject *object)
{
  YutGame *self = YUT_GAME (object);

  cancel_computer (self);
  yut_timeline_free (self->timeline);
  g_object_unref (self->selection);

  G_OBJECT_CLASS (yut_game_parent_class)->finalize (object);
}

static void
yut_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutGame *self = YUT_GAME (object);

  switch (id)
    {
    case PROP_AWAITS:
      g_value_set_enum (value, (int) self->awaits);
      break;
    case PROP_POSITION:
      g_value_set_boxed (value, &self->position);
      break;
    case PROP_STANDINGS:
      g_value_set_boxed (value, &self->standings);
      break;
    case PROP_SIDE:
      g_value_set_int (value, self->side);
      break;
    case PROP_WINNER:
      g_value_set_int (value, self->winner);
      break;
    case PROP_SELECTION:
      g_value_set_object (value, self->selection);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, self->can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, self->can_redo);
      break;
    case PROP_LAST_ENTRY:
      g_value_set_int (value, self->last_entry);
      break;
    case PROP_LIT_RESULT:
      g_value_set_int (value, self->lit_result);
      break;
    case PROP_SETUP:
      g_value_set_boxed (value, yut_game_get_setup (self));
      break;
    case PROP_RUNNING:
      g_value_set_boolean (value, self->is_running);
      break;
    case PROP_SHOWING:
      g_value_set_boolean (value, self->is_showing);
      break;
    case PROP_PLAYS_ONLY_MOVE:
      g_value_set_boolean (value, self->plays_only_move);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutGame *self = YUT_GAME (object);

  switch (id)
    {
    case PROP_PLAYS_ONLY_MOVE:
      yut_game_set_plays_only_move (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_game_class_init (YutGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_game_finalize;
  object_class->get_property = yut_game_get_property;
  object_class->set_property = yut_game_set_property;

  properties[PROP_AWAITS] =
      g_param_spec_enum ("awaits", NULL, NULL, YUT_TYPE_AWAITS, 0, YUT_PARAM_READ);
  properties[PROP_POSITION] =
      g_param_spec_boxed ("position", NULL, NULL, YUT_TYPE_POSITION, YUT_PARAM_READ);
  properties[PROP_STANDINGS] =
      g_param_spec_boxed ("standings", NULL, NULL, YUT_TYPE_STANDINGS, YUT_PARAM_READ);
  properties[PROP_SIDE] = g_param_spec_int ("side", NULL, NULL, -1, G_MAXINT, -1, YUT_PARAM_READ);
  properties[PROP_WINNER] =
      g_param_spec_int ("winner", NULL, NULL, -1, G_MAXINT, -1, YUT_PARAM_READ);
  properties[PROP_SELECTION] =
      g_param_spec_object ("selection", NULL, NULL, YUT_TYPE_MOVE_SELECTION, YUT_PARAM_READ);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_LAST_ENTRY] =
      g_param_spec_int ("last-entry", NULL, NULL, -1, YUT_N_THROWS, -1, YUT_PARAM_READ);
  properties[PROP_LIT_RESULT] =
      g_param_spec_int ("lit-result", NULL, NULL, -1, YUT_N_THROWS, -1, YUT_PARAM_READ);
  properties[PROP_SETUP] = g_param_spec_boxed ("setup", NULL, NULL, YUT_TYPE_SETUP, YUT_PARAM_READ);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_SHOWING] = g_param_spec_boolean ("showing", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_PLAYS_ONLY_MOVE] =
      g_param_spec_boolean ("plays-only-move", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[PROPOSED] = g_signal_new ("proposed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN,
                                    1, G_TYPE_POINTER);
  signals[PLAYED] = g_signal_new ("played", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[JUMPED] = g_signal_new ("jumped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTED] = g_signal_new ("noted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  signals[HURRIED] = g_signal_new ("hurried", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[SETTLED] = g_signal_new ("settled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[NUDGED] = g_signal_new ("nudged", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
yut_game_init (YutGame *self)
{
}

YutGame *
yut_game_new (YutRecord *record)
{
  YutGame *self = g_object_new (YUT_TYPE_GAME, NULL);

  self->timeline = yut_timeline_new (record);
  self->selection = yut_move_selection_new (yut_record_get_rules (record));
  settle (self);

  return self;
}

const YutRecord *
yut_game_get_record (YutGame *self)
{
  return yut_timeline_get_record (self->timeline);
}

const YutSetup *
yut_game_get_setup (YutGame *self)
{
  return yut_record_get_setup (yut_game_get_record (self));
}

const YutPosition *
yut_game_get_position (YutGame *self)
{
  return &self->position;
}

const YutStandings *
yut_game_get_standings (YutGame *self)
{
  return &self->standings;
}

YutMoveSelection *
yut_game_get_selection (YutGame *self)
{
  return self->selection;
}

YutAwaits
yut_game_get_awaits (YutGame *self)
{
  return self->awaits;
}

gboolean
yut_game_can_undo (YutGame *self)
{
  return self->can_undo;
}

gboolean
yut_game_can_redo (YutGame *self)
{
  return self->can_redo;
}

void
yut_game_script_throws (YutGame *self, const YutThrow *throws, guint n_throws)
{
  yut_timeline_script_throws (self->timeline, throws, n_throws);
}

void
yut_game_set_locked (YutGame *self, gboolean locked)
{
  self->is_locked = locked;
  settle (self);
}

void
yut_game_run (YutGame *self, guint pause)
{
  self->pause = pause;
  yut_set_boolean (self, properties[PROP_RUNNING], &self->is_running, TRUE);
  schedule_computer (self);
}

void
yut_game_stop (YutGame *self)
{
  yut_set_boolean (self, properties[PROP_RUNNING], &self->is_running, FALSE);
  yut_game_cut_short (self);
  cancel_computer (self);
  yut_move_selection_clear (self->selection);
}

gboolean
yut_game_is_running (YutGame *self)
{
  return self->is_running;
}

void
yut_game_set_plays_only_move (YutGame *self, gboolean plays_only_move)
{
  if (yut_set_boolean (self, properties[PROP_PLAYS_ONLY_MOVE], &self->plays_only_move,
                       plays_only_move))
    schedule_computer (self);
}

void
yut_game_begin_showing (YutGame *self)
{
  yut_set_boolean (self, properties[PROP_SHOWING], &self->is_showing, TRUE);
}

void
yut_game_end_showing (YutGame *self)
{
  if (yut_set_boolean (self, properties[PROP_SHOWING], &self->is_showing, FALSE))
    settle (self);
}

gboolean
yut_game_is_showing (YutGame *self)
{
  return self->is_showing;
}

void
yut_game_undo (YutGame *self)
{
  if (yut_timeline_can_undo (self->timeline))
    jump (self, yut_timeline_undo);
}

void
yut_game_redo (YutGame *self)
{
  if (yut_timeline_can_redo (self->timeline))
    jump (self, yut_timeline_redo);
}

const YutEvent *
yut_game_get_last_entry (YutGame *self)
{
  return yut_timeline_get_last_entry (self->timeline);
}

void
yut_game_take_back_entry (YutGame *self)
{
  if (yut_game_get_last_entry (self) != NULL)
    jump (self, yut_timeline_take_back_entry);
}

void
yut_game_set_notes (YutGame *self, const YutNotes *notes)
{
  yut_timeline_set_notes (self->timeline, notes);
  g_signal_emit (self, signals[NOTED], 0);
  if (self->awaits == YUT_AWAITS_CARD && notes->card == 0)
    settle (self);
}

YutRecord *
yut_game_dup_undone (YutGame *self)
{
  return yut_timeline_dup_undone (self->timeline);
}

void
yut_game_restore_undone (YutGame *self, const YutRecord *undone)
{
  yut_timeline_restore_undone (self->timeline, undone);
  self->has_jumped = TRUE;
  settle (self);
}
