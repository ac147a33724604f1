#include "yut-course.h"

#define KEY "finished-steps"

struct _YutCourse
{
  GObject parent_instance;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (YutCourse, yut_course, G_TYPE_OBJECT)

static char *
name_step (const YutLessonInfo *info, guint step)
{
  return g_strconcat (info->id, "/", info->steps[step].id, NULL);
}

static void
yut_course_finalize (GObject *object)
{
  g_object_unref (YUT_COURSE (object)->settings);

  G_OBJECT_CLASS (yut_course_parent_class)->finalize (object);
}

static void
yut_course_class_init (YutCourseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_course_finalize;
}

static void
yut_course_init (YutCourse *self)
{
}

YutCourse *
yut_course_new (GSettings *settings)
{
  YutCourse *self = g_object_new (YUT_TYPE_COURSE, NULL);

  self->settings = g_object_ref (settings);
  return self;
}

gboolean
yut_course_is_done (YutCourse *self, const YutLessonInfo *info, guint step)
{
  g_auto (GStrv) finished = g_settings_get_strv (self->settings, KEY);
  g_autofree char *name = name_step (info, step);

  return g_strv_contains ((const char *const *) finished, name);
}

void
yut_course_mark_done (YutCourse *self, const YutLessonInfo *info, guint step)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_settings_get_strv (self->settings, KEY);
  g_auto (GStrv) after = NULL;
  g_autofree char *name = name_step (info, step);

  if (g_strv_contains ((const char *const *) before, name))
    return;

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, name);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (self->settings, KEY, (const char *const *) after);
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
  g_auto (GStrv) finished = g_settings_get_strv (self->settings, KEY);

  return finished[0] != NULL;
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
    if (yut_course_count_done (self, yut_lessons[i]) < yut_lessons[i]->n_steps)
      return yut_lessons[i];

  return NULL;
}

void
yut_course_reset (YutCourse *self)
{
  g_settings_reset (self->settings, KEY);
}
