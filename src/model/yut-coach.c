#include "yut-coach.h"

struct _YutCoach
{
  GObject parent_instance;

  YutGame *game;
  /* For all that is being worked out about the present position. */
  GCancellable *cancellable;

  gboolean has_hint;
  YutMove hint;
  YutReason reason;

  gboolean follows_chances;
  gboolean has_chances;
  YutChances chances;
};

G_DEFINE_FINAL_TYPE (YutCoach, yut_coach, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  YutPosition position;
  YutRules rules;
  gboolean wants_hint;
  YutMove best;
  YutReason reason;
  YutChances chances;
} Question;

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;

  if (question->wants_hint)
    {
      YutRanking ranking;

      yut_judge_moves (&question->position, &question->rules, YUT_EFFORT_FULL, cancellable,
                       &ranking);
      question->best = ranking.list.moves[ranking.best];
      question->reason = yut_reason_find (&question->position, &question->rules, &ranking);
    }
  else
    question->chances =
        yut_judge_position (&question->position, &question->rules, YUT_EFFORT_QUICK, cancellable);

  g_task_return_boolean (task, TRUE);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutCoach *self = YUT_COACH (source);
  const Question *question = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  if (question->wants_hint)
    {
      self->has_hint = TRUE;
      self->hint = question->best;
      self->reason = question->reason;
      yut_picker_select (yut_game_get_picker (self->game), self->hint);
    }
  else
    {
      self->has_chances = TRUE;
      self->chances = question->chances;
    }

  g_signal_emit (self, changed_signal, 0);
}

static void
ask (YutCoach *self, gboolean wants_hint)
{
  const YutRecord *record = yut_game_get_record (self->game);
  Question question = {
    .position = *yut_record_get_position (record),
    .rules = *yut_record_get_rules (record),
    .wants_hint = wants_hint,
  };
  g_autoptr (GTask) task = NULL;

  if (self->cancellable == NULL)
    self->cancellable = g_cancellable_new ();

  task = g_task_new (self, self->cancellable, thought_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  g_task_run_in_thread (task, think);
}

static void
cancel (YutCoach *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
position_changed_cb (YutCoach *self)
{
  cancel (self);
  self->has_hint = FALSE;

  if (self->follows_chances)
    ask (self, FALSE);
  else
    self->has_chances = FALSE;
}

static void
yut_coach_finalize (GObject *object)
{
  YutCoach *self = YUT_COACH (object);

  cancel (self);
  g_object_unref (self->game);

  G_OBJECT_CLASS (yut_coach_parent_class)->finalize (object);
}

static void
yut_coach_class_init (YutCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_coach_finalize;

  changed_signal = g_signal_new ("changed", YUT_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
yut_coach_init (YutCoach *self)
{
}

YutCoach *
yut_coach_new (YutGame *game)
{
  YutCoach *self = g_object_new (YUT_TYPE_COACH, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "played", G_CALLBACK (position_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (position_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
yut_coach_ask_for_hint (YutCoach *self)
{
  if (yut_game_get_awaits (self->game) == YUT_AWAITS_MOVE)
    ask (self, TRUE);
}

const YutReason *
yut_coach_get_hint (YutCoach *self)
{
  const YutMove *selected = yut_picker_get_selected (yut_game_get_picker (self->game));

  return self->has_hint && selected != NULL && yut_move_equal (*selected, self->hint)
             ? &self->reason
             : NULL;
}

void
yut_coach_follow_chances (YutCoach *self)
{
  self->follows_chances = TRUE;
  ask (self, FALSE);
}

const YutChances *
yut_coach_get_chances (YutCoach *self)
{
  return self->has_chances ? &self->chances : NULL;
}

void
yut_coach_stop (YutCoach *self)
{
  self->follows_chances = FALSE;
  cancel (self);
}
