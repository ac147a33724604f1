#include "yut-quiz.h"

#include <glib/gi18n.h>

#include "yut-lesson-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

/* A round goes well from this many right answers. */
#define GOOD_ROUND 8

struct _YutQuiz
{
  GObject parent_instance;

  YutRules rules;
  YutCourse *course;
  YutPractice *practice;
  /* NULL in a round of practice. */
  YutReadiness *readiness;
  YutQuizPlan plan;
  guint focus;

  YutQuizQuestion *asked;
  /* Of the question on show, from 1. */
  guint number;
  guint n_right;
  gboolean is_making;
  gboolean is_finished;
};

G_DEFINE_FINAL_TYPE (YutQuiz, yut_quiz, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_COUNT,
  PROP_FRACTION,
  PROP_ASKED,
  PROP_PASSED,
  PROP_HEADING,
  PROP_SUMMARY,
  PROP_FINISHED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static guint
count_planned (const YutQuiz *self)
{
  return self->readiness != NULL ? yut_readiness_count_planned (self->readiness) : YUT_QUIZ_LENGTH;
}

/* The questions leave their rules to this line. */
static char *
dup_count (const YutQuiz *self)
{
  g_autofree char *rules =
      yut_words_rules (self->asked != NULL && !self->is_finished
                           ? &yut_quiz_question_get_question (self->asked)->rules
                           : &self->rules);

  /* Translators: two numbers, and a rule set such as Family. */
  return self->is_finished ? g_steal_pointer (&rules)
                           : g_strdup_printf (_ ("%1$u of %2$u · %3$s"), MAX (self->number, 1),
                                              count_planned (self), rules);
}

static double
get_fraction (const YutQuiz *self)
{
  guint n_done = self->asked == NULL || yut_quiz_question_is_answered (self->asked)
                     ? self->number
                     : self->number - 1;

  return (double) n_done / MAX (count_planned (self), MAX (n_done, 1));
}

static gboolean
has_passed (const YutQuiz *self)
{
  return self->is_finished
         && (self->readiness != NULL ? yut_readiness_has_passed (self->readiness)
                                     : self->n_right >= GOOD_ROUND);
}

static char *
dup_heading (const YutQuiz *self)
{
  if (self->readiness != NULL)
    return g_strdup (has_passed (self) ? _ ("You’re ready!") : _ ("Nearly there"));

  return g_strdup_printf (_ ("%1$u of %2$u right"), self->n_right, self->number);
}

static char *
dup_summary (const YutQuiz *self)
{
  g_autofree char *ready = NULL;
  g_autofree char *score = NULL;

  if (self->readiness == NULL)
    return g_strdup (self->n_right == self->number
                         ? _ ("You didn’t miss a single one!")
                         : _ ("I’ll ask the ones you missed again later."));

  if (!has_passed (self))
    return g_strdup (_ ("Have another look at these, then try again."));

  ready = yut_lesson_words_ready (&self->rules);
  score = g_strdup_printf (_ ("You got %1$u of %2$u right, and showed that you know every rule."),
                           self->n_right, self->number);

  return g_strjoin ("\n", ready, score, NULL);
}

static void
answered_cb (YutQuiz *self, GParamSpec *pspec, YutQuizQuestion *asked)
{
  gboolean is_right = yut_quiz_question_is_right (asked);
  guint n_planned = count_planned (self);

  self->n_right += is_right;
  if (self->readiness != NULL)
    yut_readiness_answer (self->readiness, yut_quiz_question_get_answer (asked));
  if (count_planned (self) > n_planned)
    yut_quiz_question_promise_another (asked);
  yut_practice_record (self->practice, yut_quiz_question_get_question (asked), is_right);
  if (self->readiness == NULL && !is_right)
    yut_quiz_plan_repeat (&self->plan, self->number - 1);

  YUT_NOTIFY_CHANGES (self, PROP_COUNT, PROP_FRACTION);
}

static void
ask (YutQuiz *self, const YutQuestion *question)
{
  g_autoptr (YutQuizQuestion) asked = yut_quiz_question_new (
      question, self->number % 2 == 1 && yut_course_knows_plain_sticks (self->course));

  if (self->readiness != NULL && self->number == 0)
    yut_quiz_question_open_check (asked);
  g_set_object (&self->asked, asked);
  self->number++;
  g_signal_connect_object (self->asked, "notify::answered", G_CALLBACK (answered_cb), self,
                           G_CONNECT_SWAPPED);
  YUT_NOTIFY_CHANGES (self, PROP_COUNT, PROP_FRACTION, PROP_ASKED);
}

static void
make_in_thread (GTask *task, gpointer source, gpointer question, GCancellable *cancellable)
{
  yut_question_complete (question);
  g_task_return_boolean (task, TRUE);
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutQuiz *self = YUT_QUIZ (source);

  self->is_making = FALSE;
  ask (self, g_task_get_task_data (G_TASK (result)));
}

static void
go_on (YutQuiz *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->readiness != NULL ? yut_readiness_get_question (self->readiness) == NULL
                              : self->number == YUT_QUIZ_LENGTH)
    {
      self->is_finished = TRUE;
      if (self->readiness != NULL && has_passed (self))
        yut_course_mark_passed (self->course, &self->rules);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COUNT]);
      YUT_NOTIFY_CHANGES (self, PROP_PASSED, PROP_HEADING, PROP_SUMMARY, PROP_FINISHED);
    }
  else if (self->readiness != NULL)
    ask (self, yut_readiness_get_question (self->readiness));
  else
    {
      self->is_making = TRUE;
      task = g_task_new (self, NULL, made_cb, NULL);
      g_task_set_task_data (
          task, g_memdup2 (&self->plan.questions[self->number], sizeof (YutQuestion)), g_free);
      g_task_run_in_thread (task, make_in_thread);
    }
}

static void
yut_quiz_finalize (GObject *object)
{
  YutQuiz *self = YUT_QUIZ (object);

  g_clear_object (&self->asked);
  g_clear_object (&self->course);
  g_clear_object (&self->practice);
  g_clear_pointer (&self->readiness, yut_readiness_free);

  G_OBJECT_CLASS (yut_quiz_parent_class)->finalize (object);
}

static void
yut_quiz_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutQuiz *self = YUT_QUIZ (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, self->readiness != NULL ? _ ("Are You Ready?") : _ ("Practice"));
      break;
    case PROP_COUNT:
      g_value_take_string (value, dup_count (self));
      break;
    case PROP_FRACTION:
      g_value_set_double (value, get_fraction (self));
      break;
    case PROP_ASKED:
      g_value_set_object (value, self->asked);
      break;
    case PROP_PASSED:
      g_value_set_boolean (value, has_passed (self));
      break;
    case PROP_HEADING:
      g_value_take_string (value, dup_heading (self));
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, dup_summary (self));
      break;
    case PROP_FINISHED:
      g_value_set_boolean (value, self->is_finished);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_quiz_class_init (YutQuizClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_quiz_finalize;
  object_class->get_property = yut_quiz_get_property;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_COUNT] = g_param_spec_string ("count", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, YUT_PARAM_READ);
  properties[PROP_ASKED] =
      g_param_spec_object ("asked", NULL, NULL, YUT_TYPE_QUIZ_QUESTION, YUT_PARAM_READ);
  properties[PROP_PASSED] = g_param_spec_boolean ("passed", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FINISHED] = g_param_spec_boolean ("finished", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_quiz_init (YutQuiz *self)
{
}

YutQuiz *
yut_quiz_new_practice (
    YutCourse *course, YutPractice *practice, const YutRules *rules, guint focus, guint32 seed)
{
  YutQuiz *self = g_object_new (YUT_TYPE_QUIZ, NULL);

  self->rules = *rules;
  self->course = g_object_ref (course);
  self->practice = g_object_ref (practice);
  self->focus =
      focus > YUT_OWN_MISTAKES || (focus < YUT_N_SKILLS && !yut_skill_applies (focus, rules))
          ? YUT_ALL_SKILLS
          : focus;
  self->plan = yut_quiz_plan_make (practice, rules, self->focus, seed);
  go_on (self);

  return self;
}

YutQuiz *
yut_quiz_new_check (YutCourse *course, YutPractice *practice, const YutRules *rules, guint32 seed)
{
  YutQuiz *self = g_object_new (YUT_TYPE_QUIZ, NULL);

  self->rules = *rules;
  self->course = g_object_ref (course);
  self->practice = g_object_ref (practice);
  self->readiness = yut_readiness_new (rules, seed);
  go_on (self);

  return self;
}

YutQuiz *
yut_quiz_new_like (YutQuiz *other, guint32 seed)
{
  return other->readiness != NULL
             ? yut_quiz_new_check (other->course, other->practice, &other->rules, seed)
             : yut_quiz_new_practice (other->course, other->practice, &other->rules, other->focus,
                                      seed);
}

const YutRules *
yut_quiz_get_rules (YutQuiz *self)
{
  return &self->rules;
}

YutQuizQuestion *
yut_quiz_get_asked (YutQuiz *self)
{
  return self->asked;
}

gboolean
yut_quiz_is_finished (YutQuiz *self)
{
  return self->is_finished;
}

void
yut_quiz_next (YutQuiz *self)
{
  if (!self->is_making && !self->is_finished && yut_quiz_question_is_answered (self->asked))
    go_on (self);
}

guint
yut_quiz_list_missed (YutQuiz *self, YutTopic topics[YUT_N_TOPICS])
{
  return self->readiness != NULL && self->is_finished
             ? yut_readiness_list_missed (self->readiness, topics)
             : 0;
}

gboolean
yut_quiz_is_check (YutQuiz *self)
{
  return self->readiness != NULL;
}
