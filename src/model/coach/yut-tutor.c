#include "yut-tutor.h"

#include "yut-analysis.h"
#include "yut-orders.h"

typedef struct
{
  YutPosition position;
  YutRules rules;
  /* Whether a move waits for the answer. */
  gboolean has_move;
  YutMove move;

  YutRanking ranking;
  /* Only if that move is a blunder. */
  gboolean warns;
  YutComparison warning;
} Question;

struct _YutTutor
{
  GObject parent_instance;

  YutGame *game;
  gboolean is_enabled;
  GCancellable *cancellable;
  /* About the present position. */
  Question *answer;
  gboolean shows_warning;
};

G_DEFINE_FINAL_TYPE (YutTutor, yut_tutor, G_TYPE_OBJECT)

enum
{
  PROP_ENABLED = 1,
  PROP_WARNING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* The move's number in the ranking, or -1 if it is no blunder. */
static int
find_blunder (const Question *question, YutMove move)
{
  const YutRanking *ranking = &question->ranking;
  guint side = yut_position_side (&question->position);

  for (guint i = 0; i < ranking->list.length; i++)
    if (yut_move_equal (ranking->list.moves[i], move)
        && yut_grade_for_chances (ranking->chances[ranking->best].sides[side],
                                  ranking->chances[i].sides[side])
               == YUT_GRADE_BLUNDER)
      return (int) i;

  return -1;
}

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  int blunder;

  yut_orders_rank (&question->position, &question->rules, cancellable, &question->ranking);
  blunder = question->has_move ? find_blunder (question, question->move) : -1;
  question->warns = blunder >= 0;
  if (question->warns)
    question->warning = yut_compare_ranked (&question->position, &question->rules,
                                            &question->ranking, blunder, cancellable);

  g_task_return_boolean (task, TRUE);
}

static void
update_warning (YutTutor *self)
{
  yut_set_boolean (self, properties[PROP_WARNING], &self->shows_warning,
                   yut_tutor_get_warning (self) != NULL);
}

static void
cancel (YutTutor *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
forget_position (YutTutor *self)
{
  cancel (self);
  g_clear_pointer (&self->answer, g_free);
  update_warning (self);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutTutor *self = YUT_TUTOR (source);
  const Question *question = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  forget_position (self);
  self->answer = g_memdup2 (question, sizeof *question);

  if (question->warns)
    {
      yut_move_selection_select (yut_game_get_selection (self->game), question->move);
      update_warning (self);
    }
  else if (question->has_move)
    yut_game_move (self->game, question->move);
}

/* @move may be NULL. */
static void
ask (YutTutor *self, const YutMove *move)
{
  Question *question = g_new0 (Question, 1);
  g_autoptr (GTask) task = NULL;

  question->position = *yut_game_get_position (self->game);
  question->rules = yut_game_get_setup (self->game)->rules;
  question->has_move = move != NULL;
  if (move != NULL)
    question->move = *move;

  cancel (self);
  self->cancellable = g_cancellable_new ();
  task = g_task_new (self, self->cancellable, thought_cb, NULL);
  g_task_set_task_data (task, question, g_free);
  g_task_run_in_thread (task, think);
}

static gboolean
is_watching (YutTutor *self)
{
  return self->is_enabled && yut_game_is_running (self->game)
         && yut_move_selection_get_moves (yut_game_get_selection (self->game))->length > 1;
}

static void
follow (YutTutor *self)
{
  if (!is_watching (self))
    forget_position (self);
  else if (self->answer == NULL && self->cancellable == NULL)
    ask (self, NULL);
}

static gboolean
proposed_cb (YutTutor *self, const YutMove *move)
{
  const Question *answer = self->answer;

  if (!is_watching (self))
    return FALSE;
  if (answer != NULL
      && (find_blunder (answer, *move) < 0
          || (answer->warns && yut_move_equal (answer->move, *move))))
    return FALSE;

  ask (self, move);

  return TRUE;
}

static void
yut_tutor_finalize (GObject *object)
{
  YutTutor *self = YUT_TUTOR (object);

  cancel (self);
  g_free (self->answer);
  g_object_unref (self->game);

  G_OBJECT_CLASS (yut_tutor_parent_class)->finalize (object);
}

static void
yut_tutor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutTutor *self = YUT_TUTOR (object);

  switch (id)
    {
    case PROP_ENABLED:
      g_value_set_boolean (value, self->is_enabled);
      break;
    case PROP_WARNING:
      g_value_set_boxed (value, yut_tutor_get_warning (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_tutor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutTutor *self = YUT_TUTOR (object);

  switch (id)
    {
    case PROP_ENABLED:
      if (yut_set_boolean (self, pspec, &self->is_enabled, g_value_get_boolean (value)))
        follow (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_tutor_class_init (YutTutorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_tutor_finalize;
  object_class->get_property = yut_tutor_get_property;
  object_class->set_property = yut_tutor_set_property;

  properties[PROP_ENABLED] =
      g_param_spec_boolean ("enabled", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_WARNING] =
      g_param_spec_boxed ("warning", NULL, NULL, YUT_TYPE_COMPARISON, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_tutor_init (YutTutor *self)
{
}

YutTutor *
yut_tutor_new (YutGame *game)
{
  YutTutor *self = g_object_new (YUT_TYPE_TUTOR, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "proposed", G_CALLBACK (proposed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "played", G_CALLBACK (forget_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (forget_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "settled", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::running", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);

  return self;
}

const YutComparison *
yut_tutor_get_warning (YutTutor *self)
{
  return self->answer != NULL && self->answer->warns ? &self->answer->warning : NULL;
}

void
yut_tutor_close (YutTutor *self)
{
  if (self->answer != NULL)
    self->answer->warns = FALSE;
  update_warning (self);
}
