#include "yut-attempt.h"

#include <glib/gi18n.h>

#include "yut-answer.h"
#include "yut-attempt-text.h"
#include "yut-puzzle-reason.h"

#define POINTS_TO_EXPLORE 3
/* The learner's side in a whole game. */
#define LEARNER 0

struct _YutAttempt
{
  GObject parent_instance;

  const YutStep *step;
  guint64 seed;

  YutAttemptState state;
  YutGuide *guide;
  GListStore *answers;
};

G_DEFINE_FINAL_TYPE (YutAttempt, yut_attempt, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (YutVerdict,
                    yut_verdict,
                    G_DEFINE_ENUM_VALUE (YUT_VERDICT_OPEN, "open"),
                    G_DEFINE_ENUM_VALUE (YUT_VERDICT_WRONG_MOVE, "wrong-move"),
                    G_DEFINE_ENUM_VALUE (YUT_VERDICT_SHOWN, "shown"),
                    G_DEFINE_ENUM_VALUE (YUT_VERDICT_LOST, "lost"),
                    G_DEFINE_ENUM_VALUE (YUT_VERDICT_SOLVED, "solved"))

enum
{
  PROP_TITLE = 1,
  PROP_TEXT,
  PROP_RULES,
  PROP_ANSWERS,
  PROP_GUIDE,
  PROP_VERDICT,
  PROP_SOLVED,
  PROP_MISSED,
  PROP_HEADING,
  PROP_FEEDBACK,
  PROP_TASK,
  PROP_HINT,
  PROP_FALL,
  PROP_THROW_NAME,
  PROP_THROW_TEXT,
  PROP_RESULT,
  PROP_FREQUENCIES,
  PROP_TAUGHT,
  PROP_DIAGRAM,
  PROP_POINT,
  PROP_POINT_TEXT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  THROWN,
  JUDGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
is_solved (const YutAttempt *self)
{
  return self->state.verdict == YUT_VERDICT_SOLVED;
}

static void
judge (YutAttempt *self, YutVerdict verdict, const YutMistake *mistake)
{
  self->state.mistake = mistake != NULL ? *mistake : (YutMistake){ 0 };
  self->state.aside = YUT_ASIDE_NONE;
  yut_set_uint (self, properties[PROP_VERDICT], &self->state.verdict, verdict);
  yut_notify_range (self, properties, PROP_SOLVED, PROP_HINT);
}

static void
remark (YutAttempt *self, YutAside aside)
{
  self->state.mistake = (YutMistake){ 0 };
  self->state.aside = aside;
  yut_notify_range (self, properties, PROP_SOLVED, PROP_HINT);
  g_signal_emit (self, signals[JUDGED], 0);
}

static void
solve_if (YutAttempt *self, gboolean is_right)
{
  if (!is_right || is_solved (self))
    return;

  judge (self, self->state.is_demonstrating ? YUT_VERDICT_SHOWN : YUT_VERDICT_SOLVED, NULL);
  g_signal_emit (self, signals[JUDGED], 0);
}

static void
miss (YutAttempt *self, YutVerdict verdict, const YutMistake *mistake)
{
  self->state.misses++;
  judge (self, verdict, mistake);
  g_signal_emit (self, signals[JUDGED], 0);
}

static void
task_played_cb (YutAttempt *self, const YutEvent *event)
{
  YutAttemptState *state = &self->state;

  if (event->kind != YUT_EVENT_MOVE)
    state->n_throws++;
  else
    {
      YutPosition goal =
          yut_lesson_read_position (self->step->goals[state->n_goals], &state->rules);

      if (!yut_position_equal (&event->after, &goal))
        {
          yut_game_set_locked (state->game, TRUE);
          miss (self, YUT_VERDICT_WRONG_MOVE, yut_step_find_wrong_move (self->step, &event->after));
          yut_puzzle_give_reason (self->guide, self->step, event, &goal);
          return;
        }

      state->n_goals++;
      judge (self, YUT_VERDICT_OPEN, NULL);
    }

  if (state->n_goals == yut_step_count_goals (self->step)
      && state->n_throws == self->state.script_length)
    {
      yut_game_set_locked (state->game, TRUE);
      solve_if (self, TRUE);
    }
}

static void
game_played_cb (YutAttempt *self, const YutEvent *event)
{
  if (!yut_event_wins (event))
    judge (self, YUT_VERDICT_OPEN, NULL);
  else if (yut_position_side (&event->before) == LEARNER)
    solve_if (self, TRUE);
  else
    miss (self, YUT_VERDICT_LOST, NULL);
}

static void
start_game (YutAttempt *self)
{
  YutPosition first = yut_lesson_read_position (self->step->position, &self->state.rules);
  gboolean is_whole_game = self->step->kind == YUT_STEP_GAME;
  g_auto (YutSetup) setup = { 0 };
  YutGame *game;

  yut_setup_init (&setup, &self->state.rules, first.n_sides);
  if (is_whole_game)
    setup.kinds[1] = YUT_PLAYER_BEGINNER;

  game = yut_game_new (yut_record_new (&setup, is_whole_game ? self->seed : 0, &first));
  yut_game_script_throws (game, self->state.script, self->state.script_length);
  self->state.game = game;
  self->guide = yut_guide_new (game, is_whole_game ? YUT_GUIDE_LESSON : YUT_GUIDE_TASK, NULL);

  /* Last, so that whoever shows the game hears of a move before its verdict. */
  g_signal_connect_object (game, "played",
                           G_CALLBACK (is_whole_game ? game_played_cb : task_played_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (game, "nudged", G_CALLBACK (yut_attempt_take_back), self,
                           G_CONNECT_SWAPPED);
}

static void
add_answer (YutAttempt *self, const char *label)
{
  g_autoptr (YutAnswer) answer =
      yut_answer_new (g_list_model_get_n_items (G_LIST_MODEL (self->answers)), label);

  g_list_store_append (self->answers, answer);
}

static void
show_diagram (YutAttempt *self, guint index)
{
  yut_answer_set_state (yut_list_peek (self->answers, self->state.diagram), YUT_ANSWER_PLAIN);
  yut_answer_set_state (yut_list_peek (self->answers, index), YUT_ANSWER_CHOSEN);
  self->state.diagram = index;
  self->state.tried |= 1U << index;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DIAGRAM]);
}

static void
list_answers (YutAttempt *self)
{
  const YutStep *step = self->step;
  guint n_diagrams = yut_step_count_diagrams (step);

  for (const YutChoice *choice = step->choices; choice != NULL && choice->label != NULL; choice++)
    add_answer (self, choice->label);
  for (guint i = 0; n_diagrams > 1 && i < n_diagrams; i++)
    add_answer (self, step->diagrams[i]->name);
}

/* Lays the step out afresh. Misses and help are not forgotten. */
static void
start (YutAttempt *self)
{
  const YutStep *step = self->step;
  YutAttemptState *state = &self->state;
  YutAnswer *answer;

  *state = (YutAttemptState){
    .rules = yut_lesson_read_rules (step->rules),
    .misses = state->misses,
    .was_helped = state->was_helped,
    .fall = { .sticks = step->sticks,
              .scatter = step->kind == YUT_STEP_QUIZ ? step->sticks + 1 : 0 },
  };
  state->script_length = yut_step_read_throws (step, state->script);
  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    state->frequencies.odds[result] = yut_throw_chance (result, &state->rules);

  for (guint i = 0; (answer = yut_list_peek (self->answers, i)) != NULL; i++)
    yut_answer_set_state (answer, YUT_ANSWER_PLAIN);
  if (yut_step_count_diagrams (step) > 1)
    show_diagram (self, 0);
  if (step->kind == YUT_STEP_PLAY || step->kind == YUT_STEP_GAME)
    start_game (self);
}

static void
yut_attempt_finalize (GObject *object)
{
  YutAttempt *self = YUT_ATTEMPT (object);

  g_clear_object (&self->guide);
  g_clear_object (&self->state.game);
  g_object_unref (self->answers);

  G_OBJECT_CLASS (yut_attempt_parent_class)->finalize (object);
}

static void
yut_attempt_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutAttempt *self = YUT_ATTEMPT (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, _ (self->step->title));
      break;
    case PROP_TEXT:
      g_value_set_string (value, _ (self->step->text));
      break;
    case PROP_RULES:
      g_value_set_boxed (value, &self->state.rules);
      break;
    case PROP_ANSWERS:
      g_value_set_object (value, self->answers);
      break;
    case PROP_GUIDE:
      g_value_set_object (value, self->guide);
      break;
    case PROP_VERDICT:
      g_value_set_enum (value, (int) self->state.verdict);
      break;
    case PROP_SOLVED:
      g_value_set_boolean (value, is_solved (self));
      break;
    case PROP_MISSED:
      g_value_set_boolean (value, yut_attempt_is_missed (self));
      break;
    case PROP_HEADING:
      g_value_set_string (value, yut_attempt_get_heading (self));
      break;
    case PROP_FEEDBACK:
      g_value_take_string (value, yut_attempt_dup_feedback (self));
      break;
    case PROP_TASK:
      g_value_set_string (value, yut_attempt_get_task (self));
      break;
    case PROP_HINT:
      g_value_take_string (value, yut_attempt_dup_hint (self));
      break;
    case PROP_FALL:
      g_value_set_boxed (value, &self->state.fall);
      break;
    case PROP_THROW_NAME:
      g_value_set_string (value, yut_attempt_get_throw_name (self));
      break;
    case PROP_THROW_TEXT:
      g_value_take_string (value, yut_attempt_dup_throw_text (self));
      break;
    case PROP_RESULT:
      g_value_set_int (value, yut_attempt_find_result (self));
      break;
    case PROP_FREQUENCIES:
      g_value_set_boxed (value, &self->state.frequencies);
      break;
    case PROP_TAUGHT:
      g_value_set_uint (value, yut_attempt_find_taught (self));
      break;
    case PROP_DIAGRAM:
      g_value_set_pointer (value, (gpointer) self->step->diagrams[self->state.diagram]);
      break;
    case PROP_POINT:
      g_value_set_uint (value, self->state.point);
      break;
    case PROP_POINT_TEXT:
      g_value_take_string (value, yut_attempt_dup_point_text (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_attempt_class_init (YutAttemptClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_attempt_finalize;
  object_class->get_property = yut_attempt_get_property;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_RULES] = g_param_spec_boxed ("rules", NULL, NULL, YUT_TYPE_RULES, YUT_PARAM_READ);
  properties[PROP_ANSWERS] =
      g_param_spec_object ("answers", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_GUIDE] =
      g_param_spec_object ("guide", NULL, NULL, YUT_TYPE_GUIDE, YUT_PARAM_READ);
  properties[PROP_VERDICT] =
      g_param_spec_enum ("verdict", NULL, NULL, YUT_TYPE_VERDICT, 0, YUT_PARAM_READ);
  properties[PROP_SOLVED] = g_param_spec_boolean ("solved", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_MISSED] = g_param_spec_boolean ("missed", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FEEDBACK] = g_param_spec_string ("feedback", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_TASK] = g_param_spec_string ("task", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FALL] = g_param_spec_boxed ("fall", NULL, NULL, YUT_TYPE_FALL, YUT_PARAM_READ);
  properties[PROP_THROW_NAME] =
      g_param_spec_string ("throw-name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_THROW_TEXT] =
      g_param_spec_string ("throw-text", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_RESULT] =
      g_param_spec_int ("result", NULL, NULL, -1, G_MAXINT, -1, YUT_PARAM_READ);
  properties[PROP_FREQUENCIES] =
      g_param_spec_boxed ("frequencies", NULL, NULL, YUT_TYPE_FREQUENCIES, YUT_PARAM_READ);
  properties[PROP_TAUGHT] =
      g_param_spec_uint ("taught", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_DIAGRAM] = g_param_spec_pointer ("diagram", NULL, NULL, YUT_PARAM_READ);
  properties[PROP_POINT] = g_param_spec_uint ("point", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_POINT_TEXT] =
      g_param_spec_string ("point-text", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[THROWN] = g_signal_new ("thrown", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[JUDGED] = g_signal_new ("judged", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
yut_attempt_init (YutAttempt *self)
{
  self->answers = g_list_store_new (YUT_TYPE_ANSWER);
}

YutAttempt *
yut_attempt_new (const YutStep *step, guint64 seed)
{
  YutAttempt *self = g_object_new (YUT_TYPE_ATTEMPT, NULL);

  self->step = step;
  self->seed = seed;
  list_answers (self);
  start (self);

  return self;
}

const YutStep *
yut_attempt_get_step (YutAttempt *self)
{
  return self->step;
}

const YutAttemptState *
yut_attempt_get_state (YutAttempt *self)
{
  return &self->state;
}

gboolean
yut_attempt_is_missed (YutAttempt *self)
{
  return self->state.mistake.explanation != NULL || self->state.mistake.point != YUT_YARD;
}

void
yut_attempt_begin_demonstration (YutAttempt *self)
{
  self->state.was_helped = TRUE;
  self->state.is_demonstrating = TRUE;
  judge (self, YUT_VERDICT_OPEN, NULL);
}

void
yut_attempt_show_move (YutAttempt *self, YutMove move)
{
  YutMoveSelection *selection = yut_game_get_selection (self->state.game);

  for (guint i = 0; i <= yut_move_selection_get_moves (selection)->length; i++)
    {
      yut_game_step_selection (self->state.game, 1);
      if (yut_move_equal (*yut_move_selection_get_shown (selection), move))
        break;
    }

  self->state.was_helped = TRUE;
  remark (self, YUT_ASIDE_MOVE_SHOWN);
}

void
yut_attempt_restart (YutAttempt *self)
{
  /* The press that led here may still be on its way through the old game. */
  g_autoptr (YutGuide) old_guide = g_steal_pointer (&self->guide);
  g_autoptr (YutGame) old_game = self->state.game;

  if (old_game != NULL)
    g_signal_handlers_disconnect_by_data (old_game, self);

  start (self);
  if (old_guide != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GUIDE]);
  yut_notify_range (self, properties, PROP_VERDICT, PROP_POINT_TEXT);
  g_signal_emit (self, signals[JUDGED], 0);
}

/* The first press after a demonstration clears it away. Returns whether there was one. */
static gboolean
clear_demonstration (YutAttempt *self)
{
  if (self->state.verdict != YUT_VERDICT_SHOWN)
    return FALSE;

  yut_attempt_restart (self);

  return TRUE;
}

void
yut_attempt_turn_stick (YutAttempt *self, guint stick)
{
  g_return_if_fail (self->step->kind == YUT_STEP_TURN_STICKS && stick < YUT_N_STICKS);

  if (clear_demonstration (self))
    return;

  self->state.fall.sticks ^= 1U << stick;
  yut_notify_range (self, properties, PROP_FALL, PROP_RESULT);
  solve_if (self, yut_attempt_find_result (self) == (int) self->state.script[0]);
}

void
yut_attempt_throw (YutAttempt *self, guint times)
{
  YutAttemptState *state = &self->state;
  gboolean is_scripted = self->state.script_length > 0;

  clear_demonstration (self);
  if (is_scripted && state->n_throws + times > self->state.script_length)
    return;

  for (guint i = 0; i < times; i++)
    {
      YutThrow result = is_scripted
                            ? self->state.script[state->n_throws]
                            : yut_throw_from_seed (&state->rules, self->seed, state->n_throws);

      state->frequencies.counts[result]++;
      state->fall.sticks = yut_sticks_showing (result, &state->rules, state->n_throws);
      state->fall.is_nak = result == YUT_THROW_NAK;
      state->fall.scatter = ++state->n_throws;
    }

  g_signal_emit (self, signals[THROWN], 0);
  yut_notify_range (self, properties, PROP_FALL, PROP_FREQUENCIES);
  solve_if (self, state->n_throws >= (is_scripted ? self->state.script_length : YUT_CHART_THROWS));
}

void
yut_attempt_choose (YutAttempt *self, guint choice)
{
  YutAnswer *answer = yut_list_peek (self->answers, choice);
  gboolean is_right = choice == self->step->answer;

  if (answer == NULL)
    return;

  clear_demonstration (self);
  if (self->step->kind == YUT_STEP_DIAGRAMS)
    {
      show_diagram (self, choice);
      solve_if (self, self->state.tried == (1U << yut_step_count_diagrams (self->step)) - 1);
    }
  else if (!is_solved (self))
    {
      yut_answer_set_state (answer, is_right ? YUT_ANSWER_RIGHT : YUT_ANSWER_WRONG);
      if (!is_right)
        miss (self, YUT_VERDICT_OPEN,
              &(YutMistake){ .explanation = self->step->choices[choice].explanation });
      solve_if (self, is_right);
    }
}

/* A move begins with its piece, so pressing that is no answer to where the move ends. */
static gboolean
holds_piece_to_move (const YutAttempt *self, YutPoint point)
{
  YutPosition position = yut_lesson_read_position (self->step->position, &self->state.rules);

  return yut_position_phase (&position, &self->state.rules) == YUT_PHASE_MOVE
         && yut_position_side_at (&position, point) == (int) yut_position_side (&position);
}

void
yut_attempt_press_point (YutAttempt *self, YutPoint point)
{
  const YutStep *step = self->step;

  g_return_if_fail (step->kind == YUT_STEP_POINTS && yut_point_is_on_board (point));

  clear_demonstration (self);
  self->state.point = point;
  self->state.tried |= YUT_AT (point);

  if (step->point == YUT_YARD)
    solve_if (self, __builtin_popcount (self->state.tried) >= POINTS_TO_EXPLORE);
  else if (point == step->point)
    solve_if (self, TRUE);
  else if (!is_solved (self) && holds_piece_to_move (self, point))
    remark (self, YUT_ASIDE_OWN_PIECE);
  else if (!is_solved (self))
    {
      const YutMistake *known = yut_step_find_wrong_point (step, point);

      miss (self, YUT_VERDICT_OPEN, known != NULL ? known : &(YutMistake){ .point = point });
    }

  yut_notify_range (self, properties, PROP_POINT, PROP_POINT_TEXT);
}

void
yut_attempt_take_back (YutAttempt *self)
{
  if (clear_demonstration (self) || self->state.verdict != YUT_VERDICT_WRONG_MOVE)
    return;

  yut_game_undo (self->state.game);
  yut_game_set_locked (self->state.game, FALSE);
  judge (self, YUT_VERDICT_OPEN, &self->state.mistake);
  g_signal_emit (self, signals[JUDGED], 0);
}
