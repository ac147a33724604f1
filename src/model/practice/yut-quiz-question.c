#include "yut-quiz-question.h"

#include <glib/gi18n.h>

#include "yut-comparison-words.h"
#include "yut-position-words.h"
#include "yut-question-words.h"
#include "yut-sentence.h"

struct _YutQuizQuestion
{
  GObject parent_instance;

  YutQuestion question;
  YutSetup setup;
  gboolean has_plain_sticks;
  YutReferee *referee;
  gboolean opens_check;
  gboolean comes_again;
  gboolean has_answer;
  gboolean is_answered;
  guint answer;
  YutComparison *comparison;
};

G_DEFINE_FINAL_TYPE (YutQuizQuestion, yut_quiz_question, G_TYPE_OBJECT)

enum
{
  PROP_PROMPT = 1,
  PROP_REFEREE,
  PROP_RIGHT,
  PROP_WRONG,
  PROP_HEADING,
  PROP_EXPLANATION,
  PROP_COMPARISON,
  PROP_SPEECH,
  PROP_NOTE,
  PROP_ANSWERED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const char *
get_heading (YutQuizQuestion *self)
{
  if (!self->is_answered)
    return NULL;

  return yut_quiz_question_is_right (self) ? _ ("Well done!") : _ ("Not quite");
}

static char *
dup_explanation (YutQuizQuestion *self)
{
  GString *text;

  if (!self->is_answered)
    return NULL;

  text = g_string_new (NULL);
  yut_sentences_take (text, self->comparison != NULL
                                ? yut_comparison_words (self->comparison)
                                : yut_question_words_explain (&self->question, self->answer));
  if (self->comes_again)
    yut_sentences_append (text, _ ("I’ll ask you one more like this."));
  return g_string_free (text, FALSE);
}

static char *
dup_note (const YutQuizQuestion *self)
{
  g_autofree char *rules = yut_question_words_house_rules (&self->question);
  const char *const lines[] = {
    rules,
    yut_question_words_how (&self->question),
    self->opens_check ? _ ("I’ll ask about every rule. You get two tries at each.") : NULL,
  };
  GString *note = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lines) && !self->is_answered; i++)
    if (lines[i] != NULL)
      g_string_append_printf (note, note->len > 0 ? "\n%s" : "%s", lines[i]);

  return g_string_free (note, note->len == 0);
}

static char *
dup_speech (YutQuizQuestion *self)
{
  const YutQuestion *question = &self->question;
  GString *text = g_string_new (NULL);

  if (self->is_answered)
    {
      yut_sentences_append (text, get_heading (self));
      yut_sentences_take (text, dup_explanation (self));
      if (question->asks == YUT_ASKS_POINT && question->answer != YUT_HOME)
        {
          g_autofree char *place = yut_question_words_answer (question);

          yut_sentences_take (text, yut_sentence (_ ("It lands on %s."), place));
        }
      return g_string_free (text, FALSE);
    }

  if (!question->shows_sticks)
    yut_sentences_take (
        text, yut_position_words_all (&question->position, yut_quiz_question_get_setup (self)));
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
publish (YutQuizQuestion *self)
{
  self->is_answered = TRUE;
  YUT_NOTIFY_CHANGES (self, PROP_RIGHT, PROP_WRONG, PROP_HEADING, PROP_EXPLANATION, PROP_COMPARISON,
                      PROP_SPEECH, PROP_NOTE, PROP_ANSWERED);
}

/* What the best move is set against: the learner's, or else the next best. */
static guint
find_other_move (const YutQuizQuestion *self)
{
  return self->answer != self->question.answer ? self->answer
                                               : yut_question_find_runner_up (&self->question);
}

/* It reads only what no longer changes. */
static void
compare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const YutQuizQuestion *self = source;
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
  YutQuizQuestion *self = YUT_QUIZ_QUESTION (source);

  self->comparison = g_task_propagate_pointer (G_TASK (result), NULL);
  publish (self);
}

/* The move is the answer once it has been played out. */
static void
settled_cb (YutQuizQuestion *self, YutGame *game)
{
  const YutRecord *record = yut_game_get_record (game);
  YutMoveList list;

  if (self->has_answer || yut_record_get_length (record) == 0)
    return;

  yut_position_list_moves (&self->question.position, &self->question.rules, &list);
  for (guint i = 0; i < list.length; i++)
    if (yut_move_equal (list.moves[i], yut_record_get_event (record, 0)->move))
      yut_quiz_question_answer (self, i);
  yut_game_set_locked (game, TRUE);
}

static void
yut_quiz_question_finalize (GObject *object)
{
  YutQuizQuestion *self = YUT_QUIZ_QUESTION (object);

  g_clear_object (&self->referee);
  g_free (self->comparison);
  yut_setup_clear (&self->setup);

  G_OBJECT_CLASS (yut_quiz_question_parent_class)->finalize (object);
}

static void
yut_quiz_question_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutQuizQuestion *self = YUT_QUIZ_QUESTION (object);

  switch (id)
    {
    case PROP_PROMPT:
      g_value_take_string (value, yut_question_words_ask (&self->question));
      break;
    case PROP_REFEREE:
      g_value_set_object (value, self->referee);
      break;
    case PROP_RIGHT:
      g_value_set_boolean (value, self->is_answered && yut_quiz_question_is_right (self));
      break;
    case PROP_WRONG:
      g_value_set_boolean (value, self->is_answered && !yut_quiz_question_is_right (self));
      break;
    case PROP_HEADING:
      g_value_set_string (value, get_heading (self));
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
yut_quiz_question_class_init (YutQuizQuestionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_quiz_question_finalize;
  object_class->get_property = yut_quiz_question_get_property;

  properties[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READ);
  properties[PROP_RIGHT] = g_param_spec_boolean ("right", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_WRONG] = g_param_spec_boolean ("wrong", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, YUT_PARAM_READ);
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
yut_quiz_question_init (YutQuizQuestion *self)
{
}

YutQuizQuestion *
yut_quiz_question_new (const YutQuestion *question, gboolean has_plain_sticks)
{
  YutQuizQuestion *self = g_object_new (YUT_TYPE_QUIZ_QUESTION, NULL);

  self->question = *question;
  self->has_plain_sticks = has_plain_sticks;
  yut_setup_init (&self->setup, &question->rules,
                  question->shows_sticks ? 2 : question->position.n_sides);
  if (question->asks == YUT_ASKS_MOVE)
    {
      g_autoptr (YutGame) game =
          yut_game_new (yut_record_new (&self->setup, 0, &question->position));

      self->referee = yut_referee_new (game, YUT_REFEREE_TASK, NULL);
      if (question->form == YUT_FORM_ORDER)
        yut_referee_set_target (self->referee, question->target);
      g_signal_connect_object (game, "settled", G_CALLBACK (settled_cb), self, G_CONNECT_SWAPPED);
    }

  return self;
}

const YutQuestion *
yut_quiz_question_get_question (YutQuizQuestion *self)
{
  return &self->question;
}

const YutSetup *
yut_quiz_question_get_setup (YutQuizQuestion *self)
{
  return &self->setup;
}

YutReferee *
yut_quiz_question_get_referee (YutQuizQuestion *self)
{
  return self->referee;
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
yut_quiz_question_answer (YutQuizQuestion *self, guint answer)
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
yut_quiz_question_is_answered (YutQuizQuestion *self)
{
  return self->is_answered;
}

gboolean
yut_quiz_question_is_right (YutQuizQuestion *self)
{
  return self->has_answer && yut_question_is_right (&self->question, self->answer);
}

guint
yut_quiz_question_get_answer (YutQuizQuestion *self)
{
  return self->answer;
}

const YutComparison *
yut_quiz_question_get_comparison (YutQuizQuestion *self)
{
  return self->comparison;
}

YutFall
yut_quiz_question_find_fall (YutQuizQuestion *self)
{
  return (YutFall){ .sticks = self->question.sticks,
                    .is_nak = self->question.is_nak,
                    .scatter = 1 + self->question.sticks,
                    .is_plain = self->has_plain_sticks };
}

void
yut_quiz_question_open_check (YutQuizQuestion *self)
{
  self->opens_check = TRUE;
  YUT_NOTIFY_CHANGES (self, PROP_NOTE, PROP_SPEECH);
}

void
yut_quiz_question_promise_another (YutQuizQuestion *self)
{
  self->comes_again = TRUE;
  YUT_NOTIFY_CHANGES (self, PROP_EXPLANATION, PROP_SPEECH);
}
