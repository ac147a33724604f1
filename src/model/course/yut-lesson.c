#include "yut-lesson.h"

#include <glib/gi18n.h>

#include "yut-step-progress.h"

struct _YutLesson
{
  GObject parent_instance;

  YutLessonPlan plan;
  YutCourse *course;
  GListStore *steps;
  guint64 seed;
  guint index;
  YutAttempt *attempt;
  YutRecap *recap;
  guint show_timer;
  /* For each step: a miss or Show Me means that no later go at it is a first try. */
  gboolean has_seen_answer[YUT_MAX_LESSON_STEPS];
  gboolean was_path_done;
  /* The path was done before the lesson began. */
  gboolean is_revision;
};

G_DEFINE_FINAL_TYPE (YutLesson, yut_lesson, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_STEPS,
  PROP_INDEX,
  PROP_SUBTITLE,
  PROP_ATTEMPT,
  PROP_RECAP,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
update_steps (YutLesson *self)
{
  for (guint i = 0; i < self->plan.n_steps; i++)
    yut_step_progress_update (yut_list_peek (self->steps, i),
                              yut_course_is_done (self->course, &self->plan, i), i == self->index);
}

static void
stop_timer (YutLesson *self)
{
  g_clear_handle_id (&self->show_timer, g_source_remove);
}

static void
judged_cb (YutLesson *self, YutAttempt *attempt)
{
  const YutAttemptState *state = yut_attempt_get_state (attempt);

  if (attempt != self->attempt)
    return;

  /* The learner may have finished what Show Me began. */
  if (state->status == YUT_STATUS_SHOWN)
    stop_timer (self);
  if (state->was_helped || state->misses > 0)
    self->has_seen_answer[self->index] = TRUE;
  if (state->status == YUT_STATUS_SOLVED || state->status == YUT_STATUS_LOST)
    yut_course_mark_done (self->course, &self->plan, self->index,
                          yut_step_is_question (self->plan.steps[self->index])
                              && !self->has_seen_answer[self->index]);
}

static void
mark_read (YutLesson *self)
{
  const YutStep *step = self->plan.steps[self->index];

  if (step->task == NULL || step->kind == YUT_STEP_RACE)
    yut_course_mark_done (self->course, &self->plan, self->index, FALSE);
}

static void
leave_step (YutLesson *self)
{
  stop_timer (self);
  mark_read (self);
  if (yut_attempt_get_state (self->attempt)->was_helped)
    self->has_seen_answer[self->index] = TRUE;
}

static void
set_recap (YutLesson *self, YutRecap *recap)
{
  if (g_set_object (&self->recap, recap))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECAP]);
}

static gboolean
show_next_part (gpointer data)
{
  YutLesson *self = data;

  if (yut_attempt_show_part (self->attempt))
    return G_SOURCE_CONTINUE;

  self->show_timer = 0;

  return G_SOURCE_REMOVE;
}

static void
yut_lesson_finalize (GObject *object)
{
  YutLesson *self = YUT_LESSON (object);

  stop_timer (self);
  g_clear_object (&self->recap);
  g_object_unref (self->attempt);
  g_object_unref (self->steps);
  g_object_unref (self->course);

  G_OBJECT_CLASS (yut_lesson_parent_class)->finalize (object);
}

static void
yut_lesson_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutLesson *self = YUT_LESSON (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, _ (self->plan.info->title));
      break;
    case PROP_STEPS:
      g_value_set_object (value, self->steps);
      break;
    case PROP_INDEX:
      g_value_set_uint (value, self->index);
      break;
    case PROP_SUBTITLE:
      g_value_take_string (
          value, self->recap != NULL || self->plan.n_steps == 1
                     ? g_strdup ("")
                     : g_strdup_printf (_ ("Step %u of %u"), self->index + 1, self->plan.n_steps));
      break;
    case PROP_ATTEMPT:
      g_value_set_object (value, self->attempt);
      break;
    case PROP_RECAP:
      g_value_set_object (value, self->recap);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_lesson_class_init (YutLessonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_lesson_finalize;
  object_class->get_property = yut_lesson_get_property;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_STEPS] =
      g_param_spec_object ("steps", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_INDEX] = g_param_spec_uint ("index", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_ATTEMPT] =
      g_param_spec_object ("attempt", NULL, NULL, YUT_TYPE_ATTEMPT, YUT_PARAM_READ);
  properties[PROP_RECAP] =
      g_param_spec_object ("recap", NULL, NULL, YUT_TYPE_RECAP, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_lesson_init (YutLesson *self)
{
  self->steps = g_list_store_new (YUT_TYPE_STEP_PROGRESS);
}

YutLesson *
yut_lesson_new (const YutLessonInfo *info, YutCourse *course, guint64 seed)
{
  YutLesson *self = g_object_new (YUT_TYPE_LESSON, NULL);

  self->plan = yut_course_plan (course, info);
  self->course = g_object_ref (course);
  self->seed = seed;
  self->is_revision = self->was_path_done = yut_course_find_lesson (course) == NULL;
  for (guint i = 0; i < self->plan.n_steps; i++)
    {
      g_autoptr (YutStepProgress) step = yut_step_progress_new (i);

      g_list_store_append (self->steps, step);
    }

  g_signal_connect_object (course, "changed", G_CALLBACK (update_steps), self, G_CONNECT_SWAPPED);
  yut_lesson_go_to (self, yut_course_find_step (course, &self->plan));

  return self;
}

const YutLessonInfo *
yut_lesson_get_info (YutLesson *self)
{
  return self->plan.info;
}

guint
yut_lesson_get_index (YutLesson *self)
{
  return self->index;
}

gboolean
yut_lesson_is_at_end (YutLesson *self)
{
  return self->index + 1 == self->plan.n_steps;
}

YutAttempt *
yut_lesson_get_attempt (YutLesson *self)
{
  return self->attempt;
}

void
yut_lesson_go_to (YutLesson *self, guint index)
{
  YutAttempt *last = self->attempt;
  YutRules base;

  g_return_if_fail (index < self->plan.n_steps);

  if (last != NULL && self->recap == NULL)
    leave_step (self);
  set_recap (self, NULL);
  self->index = index;
  base = yut_lesson_plan_find_base (&self->plan, index);
  self->attempt = yut_attempt_new (self->plan.steps[index], &base, self->seed);
  if (self->plan.steps[index]->kind == YUT_STEP_GAME)
    self->seed++;

  g_signal_connect_object (self->attempt, "judged", G_CALLBACK (judged_cb), self,
                           G_CONNECT_SWAPPED);
  /* There are many ways out of a lesson, so its last words do not wait to be left. */
  if (yut_lesson_is_at_end (self))
    mark_read (self);
  update_steps (self);
  /* The last step's view goes first, or a screen reader would hear its buttons change. */
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ATTEMPT]);
  YUT_NOTIFY_CHANGES (self, PROP_INDEX, PROP_SUBTITLE);
  g_clear_object (&last);
}

gboolean
yut_lesson_take_occasion (YutLesson *self)
{
  gboolean was_path_done = self->was_path_done;

  self->was_path_done = yut_course_find_lesson (self->course) == NULL;

  return self->was_path_done && !was_path_done;
}

const YutLessonPlan *
yut_lesson_get_plan (YutLesson *self)
{
  return &self->plan;
}

const YutLessonInfo *
yut_lesson_find_next (YutLesson *self)
{
  const YutLessonInfo *next =
      yut_path_find_next (self->plan.info, &yut_course_get_terms (self->course)->rules);

  if (self->plan.is_on_path && (next == NULL || yut_course_find_lesson (self->course) == NULL)
      && !self->is_revision)
    next = yut_course_find_lesson (self->course);

  return next != self->plan.info ? next : NULL;
}

gboolean
yut_lesson_advance (YutLesson *self)
{
  g_autoptr (YutRecap) recap = NULL;

  if (!yut_lesson_is_at_end (self))
    {
      yut_lesson_go_to (self, self->index + 1);

      return TRUE;
    }

  leave_step (self);
  recap = yut_recap_new (&self->plan, yut_lesson_find_next (self),
                         yut_course_get_score (self->course, &self->plan),
                         yut_lesson_take_occasion (self));
  set_recap (self, recap);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUBTITLE]);

  return FALSE;
}

YutRecap *
yut_lesson_get_recap (YutLesson *self)
{
  return self->recap;
}

void
yut_lesson_go_back (YutLesson *self)
{
  guint index = yut_course_find_step (self->course, &self->plan);

  if (yut_course_is_done (self->course, &self->plan, index))
    memset (self->has_seen_answer, 0, sizeof self->has_seen_answer);
  yut_lesson_go_to (self, index);
}

void
yut_lesson_show_me (YutLesson *self, guint pause)
{
  stop_timer (self);

  if (show_next_part (self))
    self->show_timer = g_timeout_add (pause, show_next_part, self);
}

void
yut_lesson_stop_showing (YutLesson *self)
{
  if (self->show_timer == 0)
    return;

  stop_timer (self);
  if (yut_attempt_get_state (self->attempt)->is_demonstrating)
    yut_attempt_restart (self->attempt);
}
