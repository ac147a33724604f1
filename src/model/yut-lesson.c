#include "yut-lesson.h"

#include <glib/gi18n.h>

#include "yut-show-me.h"
#include "yut-step-progress.h"

struct _YutLesson
{
  GObject parent_instance;

  const YutLessonInfo *info;
  YutCourse *course;
  GListStore *steps;
  guint64 seed;
  guint index;
  YutAttempt *attempt;
  guint show_timer;
};

G_DEFINE_FINAL_TYPE (YutLesson, yut_lesson, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_STEPS,
  PROP_INDEX,
  PROP_SUBTITLE,
  PROP_ATTEMPT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
update_steps (YutLesson *self)
{
  for (guint i = 0; i < self->info->n_steps; i++)
    yut_step_progress_update (yut_list_peek (self->steps, i),
                              yut_course_is_done (self->course, self->info, i), i == self->index);
}

static void
judged_cb (YutLesson *self, YutAttempt *attempt)
{
  if (attempt == self->attempt && yut_attempt_get_state (attempt)->verdict == YUT_VERDICT_SOLVED)
    yut_course_mark_done (self->course, self->info, self->index);
}

static gboolean
show_next_part (gpointer data)
{
  YutLesson *self = data;

  if (yut_show_next_part (self->attempt))
    return G_SOURCE_CONTINUE;

  self->show_timer = 0;

  return G_SOURCE_REMOVE;
}

static void
yut_lesson_finalize (GObject *object)
{
  YutLesson *self = YUT_LESSON (object);

  yut_lesson_stop_showing (self);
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
      g_value_set_string (value, _ (self->info->title));
      break;
    case PROP_STEPS:
      g_value_set_object (value, self->steps);
      break;
    case PROP_INDEX:
      g_value_set_uint (value, self->index);
      break;
    case PROP_SUBTITLE:
      g_value_take_string (
          value, g_strdup_printf (_ ("Step %u of %u"), self->index + 1, self->info->n_steps));
      break;
    case PROP_ATTEMPT:
      g_value_set_object (value, self->attempt);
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

  self->info = info;
  self->course = g_object_ref (course);
  self->seed = seed;
  for (guint i = 0; i < info->n_steps; i++)
    {
      g_autoptr (YutStepProgress) step = yut_step_progress_new (&info->steps[i], i);

      g_list_store_append (self->steps, step);
    }

  g_signal_connect_object (course, "notify::steps-done", G_CALLBACK (update_steps), self,
                           G_CONNECT_SWAPPED);
  yut_lesson_go_to (self, yut_course_find_step (course, info));

  return self;
}

const YutLessonInfo *
yut_lesson_get_info (YutLesson *self)
{
  return self->info;
}

guint
yut_lesson_get_index (YutLesson *self)
{
  return self->index;
}

gboolean
yut_lesson_is_at_end (YutLesson *self)
{
  return self->index + 1 == self->info->n_steps;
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

  g_return_if_fail (index < self->info->n_steps);

  yut_lesson_stop_showing (self);
  self->index = index;
  self->attempt = yut_attempt_new (&self->info->steps[index], self->seed);
  if (self->info->steps[index].kind == YUT_STEP_GAME)
    self->seed++;

  g_signal_connect_object (self->attempt, "judged", G_CALLBACK (judged_cb), self,
                           G_CONNECT_SWAPPED);
  update_steps (self);
  yut_notify_range (self, properties, PROP_INDEX, PROP_ATTEMPT);
  g_clear_object (&last);
}

gboolean
yut_lesson_advance (YutLesson *self)
{
  if (self->info->steps[self->index].task == NULL)
    yut_course_mark_done (self->course, self->info, self->index);
  if (yut_lesson_is_at_end (self))
    return FALSE;

  yut_lesson_go_to (self, self->index + 1);

  return TRUE;
}

void
yut_lesson_show_me (YutLesson *self, guint pause)
{
  yut_lesson_stop_showing (self);

  if (show_next_part (self))
    self->show_timer = g_timeout_add (pause, show_next_part, self);
}

void
yut_lesson_stop_showing (YutLesson *self)
{
  g_clear_handle_id (&self->show_timer, g_source_remove);
}
