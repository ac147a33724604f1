#include "yut-coach.h"

#include "yut-comparison-words.h"
#include "yut-hint.h"

typedef enum
{
  TOPIC_HINT,
  TOPIC_CHANCES,
  TOPIC_RISKS,
  N_TOPICS,
} Topic;

typedef struct
{
  Topic topic;
  YutPosition position;
  YutRules rules;

  YutComparison hint;
  YutChances chances;
  YutRisks risks;
} Question;

struct _YutCoach
{
  GObject parent_instance;

  YutGame *game;
  /* For all that is being worked out about the present position. */
  GCancellable *cancellable;
  gboolean has_asked[N_TOPICS];
  Question *answers[N_TOPICS];

  /* From when a hint is asked for, until it is closed or the turn is done. */
  gboolean wants_hint;
  gboolean shows_hint;
  gboolean follows_chances;
  gboolean follows_risks;
};

G_DEFINE_FINAL_TYPE (YutCoach, yut_coach, G_TYPE_OBJECT)

enum
{
  PROP_HINT = 1,
  PROP_CHANCES,
  PROP_RISKS,
  PROP_FOLLOWS_CHANCES,
  PROP_FOLLOWS_RISKS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;

  if (question->topic == TOPIC_HINT)
    question->hint = yut_hint_find (&question->position, &question->rules, cancellable).comparison;
  else if (question->topic == TOPIC_CHANCES)
    question->chances =
        yut_judge_position (&question->position, &question->rules, YUT_EFFORT_QUICK, cancellable);
  else
    yut_danger_of_moves (&question->position, &question->rules, cancellable, &question->risks);

  g_task_return_boolean (task, TRUE);
}

static void
update_hint (YutCoach *self)
{
  yut_set_boolean (self, properties[PROP_HINT], &self->shows_hint,
                   yut_coach_get_hint (self) != NULL);
}

static void
show_hint (YutCoach *self)
{
  if (yut_coach_get_hint (self) != NULL)
    yut_move_selection_select (yut_game_get_selection (self->game),
                               yut_coach_get_hint (self)->better.plan.moves[0]);
  update_hint (self);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutCoach *self = YUT_COACH (source);
  const Question *question = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_free (self->answers[question->topic]);
  self->answers[question->topic] = g_memdup2 (question, sizeof *question);

  if (question->topic == TOPIC_HINT)
    show_hint (self);
  else
    g_object_notify_by_pspec (
        source, properties[question->topic == TOPIC_CHANCES ? PROP_CHANCES : PROP_RISKS]);
}

static void
ask (YutCoach *self, Topic topic)
{
  Question question = {
    .topic = topic,
    .position = *yut_game_get_position (self->game),
    .rules = yut_game_get_setup (self->game)->rules,
  };
  g_autoptr (GTask) task = NULL;

  if (self->has_asked[topic])
    return;
  if (self->cancellable == NULL)
    self->cancellable = g_cancellable_new ();

  self->has_asked[topic] = TRUE;
  task = g_task_new (self, self->cancellable, thought_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  g_task_run_in_thread (task, think);
}

static void
cancel (YutCoach *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  memset (self->has_asked, 0, sizeof self->has_asked);
}

static void
follow (YutCoach *self)
{
  if (!yut_game_is_running (self->game) || yut_game_is_showing (self->game))
    {
      cancel (self);
      return;
    }

  self->wants_hint &= yut_game_get_awaits (self->game) == YUT_AWAITS_MOVE;
  if (self->wants_hint)
    ask (self, TOPIC_HINT);
  if (self->follows_chances)
    ask (self, TOPIC_CHANCES);
  if (self->follows_risks && self->answers[TOPIC_RISKS] == NULL
      && yut_game_get_awaits (self->game) == YUT_AWAITS_MOVE)
    ask (self, TOPIC_RISKS);
}

/* The chances stay until newer ones come, so that their bar does not blink. */
static void
forget_position (YutCoach *self)
{
  cancel (self);
  g_clear_pointer (&self->answers[TOPIC_HINT], g_free);
  update_hint (self);

  if (self->answers[TOPIC_RISKS] != NULL)
    {
      g_clear_pointer (&self->answers[TOPIC_RISKS], g_free);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RISKS]);
    }
}

static void
set_following (YutCoach *self, GParamSpec *pspec, gboolean *field, gboolean follows)
{
  if (!yut_set_boolean (self, pspec, field, follows))
    return;

  YUT_NOTIFY_CHANGES (self, PROP_CHANCES, PROP_RISKS);
  follow (self);
}

static void
yut_coach_finalize (GObject *object)
{
  YutCoach *self = YUT_COACH (object);

  cancel (self);
  for (Topic topic = 0; topic < N_TOPICS; topic++)
    g_free (self->answers[topic]);
  g_object_unref (self->game);

  G_OBJECT_CLASS (yut_coach_parent_class)->finalize (object);
}

static void
yut_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutCoach *self = YUT_COACH (object);

  switch (id)
    {
    case PROP_HINT:
      g_value_take_string (value, yut_coach_dup_hint (self));
      break;
    case PROP_CHANCES:
      g_value_set_boxed (value, yut_coach_get_chances (self));
      break;
    case PROP_RISKS:
      g_value_set_boxed (value, yut_coach_get_risks (self));
      break;
    case PROP_FOLLOWS_CHANCES:
      g_value_set_boolean (value, self->follows_chances);
      break;
    case PROP_FOLLOWS_RISKS:
      g_value_set_boolean (value, self->follows_risks);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_coach_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutCoach *self = YUT_COACH (object);

  switch (id)
    {
    case PROP_FOLLOWS_CHANCES:
      set_following (self, pspec, &self->follows_chances, g_value_get_boolean (value));
      break;
    case PROP_FOLLOWS_RISKS:
      set_following (self, pspec, &self->follows_risks, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_coach_class_init (YutCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_coach_finalize;
  object_class->get_property = yut_coach_get_property;
  object_class->set_property = yut_coach_set_property;

  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_CHANCES] =
      g_param_spec_boxed ("chances", NULL, NULL, YUT_TYPE_CHANCES, YUT_PARAM_READ);
  properties[PROP_RISKS] = g_param_spec_boxed ("risks", NULL, NULL, YUT_TYPE_RISKS, YUT_PARAM_READ);
  properties[PROP_FOLLOWS_CHANCES] =
      g_param_spec_boolean ("follows-chances", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_FOLLOWS_RISKS] =
      g_param_spec_boolean ("follows-risks", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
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
  g_signal_connect_object (game, "played", G_CALLBACK (forget_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (forget_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "settled", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::running", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);

  return self;
}

void
yut_coach_toggle_hint (YutCoach *self)
{
  if (yut_game_is_showing (self->game))
    yut_game_hurry (self->game);

  self->wants_hint = !self->shows_hint;
  follow (self);
  show_hint (self);
}

const YutComparison *
yut_coach_get_hint (YutCoach *self)
{
  return self->wants_hint && self->answers[TOPIC_HINT] != NULL ? &self->answers[TOPIC_HINT]->hint
                                                               : NULL;
}

char *
yut_coach_dup_hint (YutCoach *self)
{
  const YutComparison *hint = yut_coach_get_hint (self);

  return hint != NULL ? yut_comparison_words (hint) : NULL;
}

const YutChances *
yut_coach_get_chances (YutCoach *self)
{
  const YutRecord *record = yut_game_get_record (self->game);

  /* Only the last place would be left to have a chance of. */
  if (yut_record_get_rules (record)->places
      && yut_position_winner (yut_game_get_position (self->game)) != YUT_NO_SIDE)
    return NULL;

  return self->follows_chances && self->answers[TOPIC_CHANCES] != NULL
             ? &self->answers[TOPIC_CHANCES]->chances
             : NULL;
}

const YutRisks *
yut_coach_get_risks (YutCoach *self)
{
  return self->follows_risks && self->answers[TOPIC_RISKS] != NULL
             ? &self->answers[TOPIC_RISKS]->risks
             : NULL;
}
