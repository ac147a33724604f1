#include "yut-choice-attempt.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "yut-answer.h"
#include "yut-attempt-private.h"
#include "yut-lesson-words.h"

struct _YutChoiceAttempt
{
  YutAttempt parent_instance;

  GListStore *answers;
  guint diagram;
  /* The diagrams seen so far, one bit each. */
  guint seen;
};

G_DEFINE_FINAL_TYPE (YutChoiceAttempt, yut_choice_attempt, YUT_TYPE_ATTEMPT)

enum
{
  PROP_ANSWERS = 1,
  PROP_DIAGRAM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const YutDiagram *
get_diagram (YutChoiceAttempt *self)
{
  return yut_attempt_get_step (YUT_ATTEMPT (self))->diagrams[self->diagram];
}

static void
add_answer (YutChoiceAttempt *self, const YutChoice *choice)
{
  g_autoptr (YutAnswer) answer =
      yut_answer_new (g_list_model_get_n_items (G_LIST_MODEL (self->answers)), choice);

  g_list_store_append (self->answers, answer);
}

static void
list_answers (YutChoiceAttempt *self, const YutStep *step)
{
  guint n_diagrams = yut_step_count_diagrams (step);

  for (const YutChoice *choice = step->choices; choice != NULL && choice->label != NULL; choice++)
    add_answer (self, choice);
  for (guint i = 0; n_diagrams > 1 && i < n_diagrams; i++)
    add_answer (self, &(YutChoice){ .label = step->diagrams[i]->name });
}

static void
show_diagram (YutChoiceAttempt *self, guint index)
{
  yut_answer_set_state (yut_list_peek (self->answers, self->diagram), YUT_ANSWER_PLAIN);
  yut_answer_set_state (yut_list_peek (self->answers, index), YUT_ANSWER_CHOSEN);
  self->diagram = index;
  self->seen |= 1U << index;
  /* Pressing the same button again plays its diagram again. */
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DIAGRAM]);
}

static void
reset (YutAttempt *attempt)
{
  YutChoiceAttempt *self = YUT_CHOICE_ATTEMPT (attempt);
  YutAnswer *answer;

  if (yut_list_peek (self->answers, 0) == NULL)
    list_answers (self, yut_attempt_get_step (attempt));
  for (guint i = 0; (answer = yut_list_peek (self->answers, i)) != NULL; i++)
    yut_answer_set_state (answer, YUT_ANSWER_PLAIN);

  self->seen = 0;
  if (yut_step_count_diagrams (yut_attempt_get_step (attempt)) > 1)
    show_diagram (self, 0);
}

static void
answer_part (YutAttempt *attempt)
{
  YutChoiceAttempt *self = YUT_CHOICE_ATTEMPT (attempt);
  const YutStep *step = yut_attempt_get_step (attempt);

  yut_choice_attempt_choose (self, step->kind == YUT_STEP_QUIZ
                                       ? step->answer
                                       : (self->diagram + 1) % yut_step_count_diagrams (step));
}

static char *
describe (YutAttempt *attempt)
{
  const YutStep *step = yut_attempt_get_step (attempt);

  if (step->kind == YUT_STEP_PHRASES)
    return yut_lesson_words_phrases (step->phrases);
  if (step->diagrams[0] != NULL)
    return g_strdup (_ (get_diagram (YUT_CHOICE_ATTEMPT (attempt))->description));

  return step->position != NULL
             ? yut_attempt_describe_position (attempt)
             : yut_lesson_words_sticks (step->sticks, yut_attempt_get_rules (attempt));
}

static const char *
get_keys (YutAttempt *attempt)
{
  return _ ("Tab goes from button to button, and Enter presses one.");
}

static void
yut_choice_attempt_finalize (GObject *object)
{
  YutChoiceAttempt *self = YUT_CHOICE_ATTEMPT (object);

  g_object_unref (self->answers);

  G_OBJECT_CLASS (yut_choice_attempt_parent_class)->finalize (object);
}

static void
yut_choice_attempt_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutChoiceAttempt *self = YUT_CHOICE_ATTEMPT (object);

  switch (id)
    {
    case PROP_ANSWERS:
      g_value_set_object (value, self->answers);
      break;
    case PROP_DIAGRAM:
      g_value_set_pointer (value, (gpointer) get_diagram (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_choice_attempt_class_init (YutChoiceAttemptClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_choice_attempt_finalize;
  object_class->get_property = yut_choice_attempt_get_property;

  properties[PROP_ANSWERS] =
      g_param_spec_object ("answers", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_DIAGRAM] = g_param_spec_pointer ("diagram", NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  YUT_ATTEMPT_CLASS (klass)->reset = reset;
  YUT_ATTEMPT_CLASS (klass)->answer_part = answer_part;
  YUT_ATTEMPT_CLASS (klass)->describe = describe;
  YUT_ATTEMPT_CLASS (klass)->get_keys = get_keys;
}

static void
yut_choice_attempt_init (YutChoiceAttempt *self)
{
  self->answers = g_list_store_new (YUT_TYPE_ANSWER);
}

void
yut_choice_attempt_choose (YutChoiceAttempt *self, guint choice)
{
  YutAttempt *attempt = YUT_ATTEMPT (self);
  const YutStep *step = yut_attempt_get_step (attempt);
  YutAnswer *answer = yut_list_peek (self->answers, choice);
  gboolean is_right = choice == step->answer;

  if (answer == NULL)
    return;

  yut_attempt_clear_demonstration (attempt);
  if (step->kind == YUT_STEP_DIAGRAMS)
    {
      show_diagram (self, choice);
      yut_attempt_solve_if (attempt, self->seen == (1U << yut_step_count_diagrams (step)) - 1);
    }
  else if (yut_attempt_get_state (attempt)->status != YUT_STATUS_SOLVED)
    {
      yut_answer_set_state (answer, is_right ? YUT_ANSWER_RIGHT : YUT_ANSWER_WRONG);
      if (!is_right)
        yut_attempt_miss (attempt, YUT_STATUS_OPEN,
                          &(YutMistake){ .explanation = step->choices[choice].explanation });
      yut_attempt_solve_if (attempt, is_right);
    }
}
