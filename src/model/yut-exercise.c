#include "yut-exercise.h"

#include <glib/gi18n.h>

#include "yut-comparison-words.h"
#include "yut-position-words.h"
#include "yut-question-words.h"
#include "yut-sentence.h"

struct _YutExercise
{
  GObject parent_instance;

  YutQuestion question;
  YutSetup setup;
  YutGuide *guide;
  gboolean has_answer;
  gboolean is_answered;
  guint answer;
  YutComparison *comparison;
};

G_DEFINE_FINAL_TYPE (YutExercise, yut_exercise, G_TYPE_OBJECT)

enum
{
  PROP_PROMPT = 1,
  PROP_GUIDE,
  PROP_RIGHT,
  PROP_WRONG,
  PROP_VERDICT,
  PROP_EXPLANATION,
  PROP_COMPARISON,
  PROP_SPEECH,
  PROP_NOTE,
  PROP_ANSWERED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const char *
get_verdict (YutExercise *self)
{
  if (!self->is_answered)
    return NULL;

  return yut_exercise_is_right (self) ? C_ ("verdict", "Right") : C_ ("verdict", "Not quite");
}

static char *
dup_explanation (YutExercise *self)
{
  if (self->comparison != NULL)
    return yut_comparison_words (self->comparison);

  return self->is_answered ? yut_question_words_explain (&self->question, self->answer) : NULL;
}

/* The explanation takes its place. */
static char *
dup_note (const YutExercise *self)
{
  const char *how = yut_question_words_how (&self->question);
  g_autofree char *rules = NULL;

  if (self->is_answered)
    return NULL;

  rules = yut_question_words_house_rules (&self->question);
  return rules != NULL ? g_strjoin ("\n", rules, how, NULL) : g_strdup (how);
}

static char *
dup_speech (YutExercise *self)
{
  const YutQuestion *question = &self->question;
  GString *text = g_string_new (NULL);

  if (self->is_answered)
    {
      yut_sentences_append (text, get_verdict (self));
      yut_sentences_take (text, dup_explanation (self));
      return g_string_free (text, FALSE);
    }

  if (!question->shows_sticks)
    yut_sentences_take (
        text, yut_position_words_all (&question->position, yut_exercise_get_setup (self)));
  yut_sentences_take (text, yut_question_words_picture (question));
  yut_sentences_take (text, yut_question_words_ask (question));
  yut_sentences_take (text, dup_note (self));
  if (question->asks == YUT_ASKS_MOVE)
    yut_sentences_append (text, yut_position_words_keys ());
  else if (question->asks != YUT_ASKS_CHOICE)
    yut_sentences_append (text, yut_position_words_point_keys ());

  return g_string_free (text, FALSE);
}

static void
publish (YutExercise *self)
{
  self->is_answered = TRUE;
  yut_notify_range (self, properties, PROP_RIGHT, PROP_ANSWERED);
}

/* What the best move is set against: the learner's, or else the next best. */
static guint
find_other_move (const YutExercise *self)
{
  return self->answer != self->question.answer ? self->answer
                                               : yut_question_find_runner_up (&self->question);
}

/* It reads only what no longer changes. */
static void
compare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const YutExercise *self = source;
  const YutQuestion *question = &self->question;
  YutComparison comparison;
  YutMoveList list;

  yut_position_list_moves (&question->position, &question->rules, &list);
  comparison = yut_compare_moves (&question->position, &question->rules, question->move,
                                  list.moves[find_other_move (self)], cancellable);
  g_task_return_pointer (task, g_memdup2 (&comparison, sizeof comparison), g_free);
}

static void
compared_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutExercise *self = YUT_EXERCISE (source);

  self->comparison = g_task_propagate_pointer (G_TASK (result), NULL);
  publish (self);
}

/* The move is the answer once it has been played out. */
static void
settled_cb (YutExercise *self, YutGame *game)
{
  const YutRecord *record = yut_game_get_record (game);
  YutMoveList list;

  if (self->has_answer || yut_record_get_length (record) == 0)
    return;

  yut_position_list_moves (&self->question.position, &self->question.rules, &list);
  for (guint i = 0; i < list.length; i++)
    if (yut_move_equal (list.moves[i], yut_record_get_event (record, 0)->move))
      yut_exercise_answer (self, i);
  yut_game_set_locked (game, TRUE);
}

static void
yut_exercise_finalize (GObject *object)
{
  YutExercise *self = YUT_EXERCISE (object);

  g_clear_object (&self->guide);
  g_free (self->comparison);
  yut_setup_clear (&self->setup);

  G_OBJECT_CLASS (yut_exercise_parent_class)->finalize (object);
}

static void
yut_exercise_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutExercise *self = YUT_EXERCISE (object);

  switch (id)
    {
    case PROP_PROMPT:
      g_value_take_string (value, yut_question_words_ask (&self->question));
      break;
    case PROP_GUIDE:
      g_value_set_object (value, self->guide);
      break;
    case PROP_RIGHT:
      g_value_set_boolean (value, self->is_answered && yut_exercise_is_right (self));
      break;
    case PROP_WRONG:
      g_value_set_boolean (value, self->is_answered && !yut_exercise_is_right (self));
      break;
    case PROP_VERDICT:
      g_value_set_string (value, get_verdict (self));
      break;
    case PROP_EXPLANATION:
      g_value_take_string (value, dup_explanation (self));
      break;
    case PROP_COMPARISON:
      g_value_set_boxed (value, self->comparison);
      break;
    case PROP_SPEECH:
      g_value_take_string (value, dup_speech (self));
      break;
    case PROP_NOTE:
      g_value_take_string (value, dup_note (self));
      break;
    case PROP_ANSWERED:
      g_value_set_boolean (value, self->is_answered);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_exercise_class_init (YutExerciseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_exercise_finalize;
  object_class->get_property = yut_exercise_get_property;

  properties[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_GUIDE] =
      g_param_spec_object ("guide", NULL, NULL, YUT_TYPE_GUIDE, YUT_PARAM_READ);
  properties[PROP_RIGHT] = g_param_spec_boolean ("right", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_WRONG] = g_param_spec_boolean ("wrong", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_VERDICT] = g_param_spec_string ("verdict", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_EXPLANATION] =
      g_param_spec_string ("explanation", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_COMPARISON] =
      g_param_spec_boxed ("comparison", NULL, NULL, YUT_TYPE_COMPARISON, YUT_PARAM_READ);
  properties[PROP_SPEECH] = g_param_spec_string ("speech", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_ANSWERED] = g_param_spec_boolean ("answered", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_exercise_init (YutExercise *self)
{
}

YutExercise *
yut_exercise_new (const YutQuestion *question)
{
  YutExercise *self = g_object_new (YUT_TYPE_EXERCISE, NULL);

  self->question = *question;
  yut_setup_init (&self->setup, &question->rules,
                  question->shows_sticks ? 2 : question->position.n_sides);
  if (question->asks == YUT_ASKS_MOVE)
    {
      g_autoptr (YutGame) game =
          yut_game_new (yut_record_new (&self->setup, 0, &question->position));

      self->guide = yut_guide_new (game, YUT_GUIDE_TASK, NULL);
      g_signal_connect_object (game, "settled", G_CALLBACK (settled_cb), self, G_CONNECT_SWAPPED);
    }

  return self;
}

const YutQuestion *
yut_exercise_get_question (YutExercise *self)
{
  return &self->question;
}

const YutSetup *
yut_exercise_get_setup (YutExercise *self)
{
  return &self->setup;
}

YutGuide *
yut_exercise_get_guide (YutExercise *self)
{
  return self->guide;
}

static gboolean
is_possible (const YutQuestion *question, guint answer)
{
  YutMoveList list;

  if (question->asks == YUT_ASKS_POINT)
    return answer != YUT_YARD && answer <= YUT_HOME;
  if (question->asks == YUT_ASKS_CHOICE)
    return answer < question->n_choices;

  yut_position_list_moves (&question->position, &question->rules, &list);

  return answer < list.length;
}

void
yut_exercise_answer (YutExercise *self, guint answer)
{
  g_autoptr (GTask) task = NULL;

  if (self->has_answer || !is_possible (&self->question, answer))
    return;

  self->has_answer = TRUE;
  self->answer = answer;
  if (self->question.skill != YUT_SKILL_BEST
      || yut_question_is_right (&self->question, find_other_move (self)))
    {
      publish (self);
      return;
    }

  task = g_task_new (self, NULL, compared_cb, NULL);
  g_task_run_in_thread (task, compare_in_thread);
}

gboolean
yut_exercise_is_answered (YutExercise *self)
{
  return self->is_answered;
}

gboolean
yut_exercise_is_right (YutExercise *self)
{
  return self->has_answer && yut_question_is_right (&self->question, self->answer);
}

guint
yut_exercise_get_answer (YutExercise *self)
{
  return self->answer;
}

const YutComparison *
yut_exercise_get_comparison (YutExercise *self)
{
  return self->comparison;
}
