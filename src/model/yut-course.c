#include "yut-course.h"

#include "yut-settings.h"

#define KEY "finished-steps"
#define FIRST_TRY_KEY "first-try-steps"

struct _YutCourse
{
  GObject parent_instance;

  GSettings *settings;
  GStrv finished;
  GStrv first_tries;
  GListStore *parts[YUT_N_PARTS];
};

G_DEFINE_FINAL_TYPE (YutCourse, yut_course, G_TYPE_OBJECT)

enum
{
  PROP_STEPS_DONE = 1,
  PROP_STARTED,
  PROP_NEXT_LESSON,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* Returns whether @words changed. */
static gboolean
read_words (YutCourse *self, const char *key, GStrv *words)
{
  g_auto (GStrv) before = *words;

  *words = g_settings_get_strv (self->settings, key);

  return before == NULL
         || !g_strv_equal ((const char *const *) before, (const char *const *) *words);
}

static void
read_progress (YutCourse *self)
{
  gboolean has_new_steps = read_words (self, KEY, &self->finished);
  gboolean has_new_tries = read_words (self, FIRST_TRY_KEY, &self->first_tries);
  const YutLessonInfo *next;
  YutLessonProgress *lesson;

  if (!has_new_steps && !has_new_tries)
    return;

  next = yut_course_find_lesson (self);
  for (YutPart part = 0; part < YUT_N_PARTS; part++)
    for (guint i = 0; (lesson = yut_list_peek (self->parts[part], i)) != NULL; i++)
      {
        const YutLessonInfo *info = yut_lesson_progress_get_info (lesson);

        yut_lesson_progress_update (lesson, yut_course_get_score (self, info), info == next);
      }
  yut_notify_range (self, properties, PROP_STEPS_DONE, PROP_NEXT_LESSON);
}

static void
yut_course_finalize (GObject *object)
{
  YutCourse *self = YUT_COURSE (object);

  for (YutPart part = 0; part < YUT_N_PARTS; part++)
    g_object_unref (self->parts[part]);
  g_strfreev (self->finished);
  g_strfreev (self->first_tries);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (yut_course_parent_class)->finalize (object);
}

static void
yut_course_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutCourse *self = YUT_COURSE (object);

  switch (id)
    {
    case PROP_STEPS_DONE:
      g_value_set_uint (value, g_strv_length (self->finished));
      break;
    case PROP_STARTED:
      g_value_set_boolean (value, yut_course_is_started (self));
      break;
    case PROP_NEXT_LESSON:
      g_value_set_pointer (value, (gpointer) yut_course_find_lesson (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_course_class_init (YutCourseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_course_finalize;
  object_class->get_property = yut_course_get_property;

  properties[PROP_STEPS_DONE] =
      g_param_spec_uint ("steps-done", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_STARTED] = g_param_spec_boolean ("started", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_NEXT_LESSON] = g_param_spec_pointer ("next-lesson", NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_course_init (YutCourse *self)
{
  for (YutPart part = 0; part < YUT_N_PARTS; part++)
    self->parts[part] = g_list_store_new (YUT_TYPE_LESSON_PROGRESS);

  for (guint i = 0; yut_lessons[i] != NULL; i++)
    {
      g_autoptr (YutLessonProgress) lesson = yut_lesson_progress_new (yut_lessons[i]);

      g_list_store_append (self->parts[yut_lessons[i]->part], lesson);
    }
}

YutCourse *
yut_course_new (GSettings *settings)
{
  YutCourse *self = g_object_new (YUT_TYPE_COURSE, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::finished-steps", G_CALLBACK (read_progress), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::" FIRST_TRY_KEY, G_CALLBACK (read_progress), self,
                           G_CONNECT_SWAPPED);
  read_progress (self);

  return self;
}

GListModel *
yut_course_get_lessons (YutCourse *self, YutPart part)
{
  return G_LIST_MODEL (self->parts[part]);
}

gboolean
yut_course_is_done (YutCourse *self, const YutLessonInfo *info, guint step)
{
  g_autofree char *name = yut_lesson_dup_step_key (info, step);

  return g_strv_contains ((const char *const *) self->finished, name);
}

void
yut_course_mark_done (YutCourse *self, const YutLessonInfo *info, guint step)
{
  g_autofree char *name = yut_lesson_dup_step_key (info, step);

  yut_settings_add_word (self->settings, KEY, name);
  read_progress (self);
}

void
yut_course_mark_first_try (YutCourse *self, const YutLessonInfo *info, guint step)
{
  g_autofree char *name = yut_lesson_dup_step_key (info, step);

  yut_settings_add_word (self->settings, FIRST_TRY_KEY, name);
  read_progress (self);
}

/* Watching and throwing cannot go wrong, so they earn nothing. */
static gboolean
is_question (const YutStep *step)
{
  return step->task != NULL && step->kind != YUT_STEP_DIAGRAMS && step->kind != YUT_STEP_THROW
         && step->kind != YUT_STEP_CHART;
}

YutLessonScore
yut_course_get_score (YutCourse *self, const YutLessonInfo *info)
{
  YutLessonScore score = { .n_done = yut_course_count_done (self, info) };

  for (guint step = 0; step < info->n_steps; step++)
    if (is_question (&info->steps[step]))
      {
        g_autofree char *name = yut_lesson_dup_step_key (info, step);

        score.n_questions++;
        if (g_strv_contains ((const char *const *) self->first_tries, name))
          score.n_first_tries++;
      }

  if (score.n_done < info->n_steps)
    score.stars = 0;
  else if (score.n_first_tries == score.n_questions)
    score.stars = YUT_MAX_STARS;
  else
    score.stars = 2 * score.n_first_tries >= score.n_questions ? 2 : 1;

  return score;
}

gboolean
yut_course_is_part_done (YutCourse *self, YutPart part)
{
  for (guint i = 0; yut_lessons[i] != NULL; i++)
    if (yut_lessons[i]->part == part
        && yut_course_count_done (self, yut_lessons[i]) < yut_lessons[i]->n_steps)
      return FALSE;

  return TRUE;
}

guint
yut_course_count_done (YutCourse *self, const YutLessonInfo *info)
{
  guint count = 0;

  for (guint step = 0; step < info->n_steps; step++)
    if (yut_course_is_done (self, info, step))
      count++;

  return count;
}

gboolean
yut_course_is_started (YutCourse *self)
{
  return self->finished[0] != NULL;
}

guint
yut_course_find_step (YutCourse *self, const YutLessonInfo *info)
{
  for (guint step = 0; step < info->n_steps; step++)
    if (!yut_course_is_done (self, info, step))
      return step;

  return 0;
}

const YutLessonInfo *
yut_course_find_lesson (YutCourse *self)
{
  for (guint i = 0; yut_lessons[i] != NULL; i++)
    if (yut_lessons[i]->part != YUT_PART_EXTRAS
        && yut_course_count_done (self, yut_lessons[i]) < yut_lessons[i]->n_steps)
      return yut_lessons[i];

  return NULL;
}

void
yut_course_reset (YutCourse *self)
{
  g_settings_reset (self->settings, KEY);
  g_settings_reset (self->settings, FIRST_TRY_KEY);
  read_progress (self);
}
