#include "yut-play-attempt.h"

#include <glib/gi18n.h>

#include "yut-attempt-private.h"
#include "yut-lesson-words.h"
#include "yut-path.h"
#include "yut-position-words.h"
#include "yut-puzzle-reason.h"
#include "yut-thinking.h"

/* The learner's side in a whole game. */
#define LEARNER 0

struct _YutPlayAttempt
{
  YutAttempt parent_instance;

  YutReferee *referee;
  guint n_scripted;
  guint n_throws;
  guint n_goals;
  /* Show Me's search, in a whole game. */
  GCancellable *thinking;
};

G_DEFINE_FINAL_TYPE (YutPlayAttempt, yut_play_attempt, YUT_TYPE_ATTEMPT)

enum
{
  PROP_REFEREE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
is_whole_game (YutAttempt *attempt)
{
  return yut_attempt_get_step (attempt)->kind != YUT_STEP_PLAY;
}

static void
miss (YutPlayAttempt *self, const YutEvent *event)
{
  YutAttempt *attempt = YUT_ATTEMPT (self);
  const YutStep *step = yut_attempt_get_step (attempt);
  const YutMistake *known = yut_step_find_wrong_move (step, &event->after);
  YutMove wanted = yut_play_attempt_find_move (self, &event->before);

  yut_game_set_locked (yut_play_attempt_get_game (self), TRUE);
  yut_attempt_miss (attempt, YUT_STATUS_WRONG_MOVE,
                    known != NULL ? known
                                  : &(YutMistake){ .explanation = yut_lesson_words_wrong_move (
                                                       event->move, wanted) });
  yut_puzzle_give_reason (self->referee, step, event, wanted);
}

static void
task_played_cb (YutPlayAttempt *self, const YutEvent *event, YutGame *game)
{
  YutAttempt *attempt = YUT_ATTEMPT (self);
  const YutStep *step = yut_attempt_get_step (attempt);
  guint n_goals = yut_step_count_goals (step);

  if (event->kind != YUT_EVENT_MOVE)
    self->n_throws++;
  else if (n_goals > 0 && !yut_lesson_has_pieces (&event->after, step->goals[self->n_goals]))
    {
      miss (self, event);
      return;
    }
  else
    {
      self->n_goals++;
      yut_attempt_judge (attempt, YUT_STATUS_OPEN, NULL);
    }

  if (n_goals > 0 ? self->n_goals == n_goals && self->n_throws == self->n_scripted
                  : event->after.seat != event->before.seat)
    {
      yut_game_set_locked (game, TRUE);
      yut_attempt_solve_if (attempt, TRUE);
    }
}

static void
game_played_cb (YutPlayAttempt *self, const YutEvent *event)
{
  YutAttempt *attempt = YUT_ATTEMPT (self);

  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);

  if (!yut_event_wins (event))
    yut_attempt_judge (attempt, YUT_STATUS_OPEN, NULL);
  else if (yut_position_side (&event->before) == LEARNER)
    yut_attempt_solve_if (attempt, TRUE);
  else
    yut_attempt_miss (attempt, YUT_STATUS_LOST, NULL);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutPlayAttempt *self = YUT_PLAY_ATTEMPT (source);
  YutMove move;

  if (!yut_think_finish (result, &move))
    return;

  g_clear_object (&self->thinking);
  yut_move_selection_select (yut_game_get_selection (yut_play_attempt_get_game (self)), move);
  yut_attempt_remark (YUT_ATTEMPT (self), YUT_ASIDE_MOVE_SHOWN);
}

static void
reset (YutAttempt *attempt)
{
  YutPlayAttempt *self = YUT_PLAY_ATTEMPT (attempt);
  /* The press that led here may still be on its way through the old game. */
  g_autoptr (YutReferee) old = self->referee;
  YutPosition first = yut_attempt_read_position (attempt);
  gboolean is_whole = is_whole_game (attempt);
  const YutStep *step = yut_attempt_get_step (attempt);
  YutRefereeKind task = step->is_guided ? YUT_REFEREE_EXAMPLE : YUT_REFEREE_TASK;
  guint64 seed = is_whole ? yut_attempt_get_seed (attempt) : 0;
  YutThrow script[YUT_MAX_SCRIPT];
  g_auto (YutSetup) setup = { 0 };
  g_autoptr (YutGame) game = NULL;

  if (old != NULL)
    g_signal_handlers_disconnect_by_data (yut_referee_get_game (old), self);

  yut_setup_init (&setup, yut_attempt_get_rules (attempt), first.n_sides);
  if (is_whole)
    setup.kinds[1] = YUT_PLAYER_BEGINNER;
  if (step->kind == YUT_STEP_RACE)
    {
      setup.kinds[LEARNER] = YUT_PLAYER_CASUAL;
      seed = yut_race_find_seed (&first, &setup.rules);
    }
  self->n_scripted = yut_step_read_throws (step, script);
  self->n_throws = self->n_goals = 0;

  game = yut_game_new (yut_record_new (&setup, seed, &first));
  yut_game_script_throws (game, script, self->n_scripted);
  self->referee = yut_referee_new (game, is_whole ? YUT_REFEREE_LESSON : task, NULL);

  /* Last, so that whoever shows the game hears of a move before it is judged. */
  g_signal_connect_object (game, "played",
                           is_whole ? G_CALLBACK (game_played_cb) : G_CALLBACK (task_played_cb),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (game, "nudged", G_CALLBACK (yut_attempt_take_back), self,
                           G_CONNECT_SWAPPED);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REFEREE]);
}

static void
answer_part (YutAttempt *attempt)
{
  YutPlayAttempt *self = YUT_PLAY_ATTEMPT (attempt);
  YutGame *game = yut_play_attempt_get_game (self);

  if (yut_game_get_awaits (game) != YUT_AWAITS_MOVE || yut_game_is_showing (game))
    yut_game_throw (game);
  else if (!is_whole_game (attempt))
    yut_game_move (game, yut_play_attempt_find_move (self, yut_game_get_position (game)));
  else if (self->thinking == NULL)
    {
      self->thinking = g_cancellable_new ();
      yut_think_async (self, yut_game_get_record (game), YUT_PLAYER_STRONG, self->thinking,
                       thought_cb);
    }
}

static void
take_back (YutAttempt *attempt)
{
  YutGame *game = yut_play_attempt_get_game (YUT_PLAY_ATTEMPT (attempt));

  yut_game_undo (game);
  yut_game_set_locked (game, FALSE);
}

/* A game that the learner comes back to has moved on, and P reads it. */
static char *
describe (YutAttempt *attempt)
{
  const YutRecord *record =
      yut_game_get_record (yut_play_attempt_get_game (YUT_PLAY_ATTEMPT (attempt)));

  return yut_record_get_length (record) == 0 ? yut_attempt_describe_position (attempt) : NULL;
}

static const char *
get_keys (YutAttempt *attempt)
{
  return is_whole_game (attempt) || YUT_PLAY_ATTEMPT (attempt)->n_scripted > 0
             ? _ (
                 "Space throws. The arrow keys choose a move, Enter makes it, and P reads the position.")
             : yut_position_words_keys ();
}

static void
yut_play_attempt_finalize (GObject *object)
{
  YutPlayAttempt *self = YUT_PLAY_ATTEMPT (object);

  g_clear_object (&self->thinking);
  g_clear_object (&self->referee);

  G_OBJECT_CLASS (yut_play_attempt_parent_class)->finalize (object);
}

static void
yut_play_attempt_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutPlayAttempt *self = YUT_PLAY_ATTEMPT (object);

  switch (id)
    {
    case PROP_REFEREE:
      g_value_set_object (value, self->referee);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_play_attempt_class_init (YutPlayAttemptClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_play_attempt_finalize;
  object_class->get_property = yut_play_attempt_get_property;

  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  YUT_ATTEMPT_CLASS (klass)->reset = reset;
  YUT_ATTEMPT_CLASS (klass)->answer_part = answer_part;
  YUT_ATTEMPT_CLASS (klass)->describe = describe;
  YUT_ATTEMPT_CLASS (klass)->get_keys = get_keys;
  YUT_ATTEMPT_CLASS (klass)->take_back = take_back;
}

static void
yut_play_attempt_init (YutPlayAttempt *self)
{
}

YutGame *
yut_play_attempt_get_game (YutPlayAttempt *self)
{
  return yut_referee_get_game (self->referee);
}

YutMove
yut_play_attempt_find_move (YutPlayAttempt *self, const YutPosition *position)
{
  YutAttempt *attempt = YUT_ATTEMPT (self);
  const YutStep *step = yut_attempt_get_step (attempt);
  YutMoveList list;

  yut_position_list_moves (position, yut_attempt_get_rules (attempt), &list);
  if (yut_step_count_goals (step) > 0
      && !yut_lesson_find_move (position, yut_attempt_get_rules (attempt),
                                step->goals[self->n_goals], &list.moves[0]))
    g_error ("Step %s: no move reaches %s", step->id, step->goals[self->n_goals]);

  return list.moves[0];
}
