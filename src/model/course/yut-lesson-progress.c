#include "yut-lesson-progress.h"

#include <glib/gi18n.h>

#include "yut-lesson-words.h"

struct _YutLessonProgress
{
  GObject parent_instance;

  const YutLessonInfo *info;
  guint n_steps;
  guint n_done;
  guint stars;
  gboolean is_next;
};

G_DEFINE_FINAL_TYPE (YutLessonProgress, yut_lesson_progress, G_TYPE_OBJECT)

enum
{
  PROP_INFO = 1,
  PROP_ID,
  PROP_TITLE,
  PROP_SUMMARY,
  PROP_COUNT,
  PROP_UNDER_WAY,
  PROP_STARS,
  PROP_DESCRIPTION,
  PROP_NEXT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
describe (const YutLessonProgress *self)
{
  g_autofree char *progress = self->stars > 0
                                  ? yut_lesson_words_stars (self->stars)
                                  : yut_lesson_words_steps_left (self->n_steps - self->n_done);

  return g_strjoin ("\n", _ (self->info->summary), progress, NULL);
}

static void
yut_lesson_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutLessonProgress *self = YUT_LESSON_PROGRESS (object);

  switch (id)
    {
    case PROP_INFO:
      g_value_set_pointer (value, (gpointer) self->info);
      break;
    case PROP_ID:
      g_value_set_string (value, self->info->id);
      break;
    case PROP_TITLE:
      g_value_set_string (value, _ (self->info->title));
      break;
    case PROP_SUMMARY:
      g_value_set_string (value, _ (self->info->summary));
      break;
    case PROP_COUNT:
      g_value_take_string (value, g_strdup_printf (_ ("%u of %u"), self->n_done, self->n_steps));
      break;
    case PROP_UNDER_WAY:
      g_value_set_boolean (value, self->n_done > 0 && self->n_done < self->n_steps);
      break;
    case PROP_STARS:
      g_value_set_uint (value, self->stars);
      break;
    case PROP_DESCRIPTION:
      g_value_take_string (value, describe (self));
      break;
    case PROP_NEXT:
      g_value_set_boolean (value, self->is_next);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_lesson_progress_class_init (YutLessonProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_lesson_progress_get_property;

  properties[PROP_INFO] = g_param_spec_pointer ("info", NULL, NULL, YUT_PARAM_READ);
  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_COUNT] = g_param_spec_string ("count", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_UNDER_WAY] =
      g_param_spec_boolean ("under-way", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_STARS] =
      g_param_spec_uint ("stars", NULL, NULL, 0, YUT_MAX_STARS, 0, YUT_PARAM_READ);
  properties[PROP_DESCRIPTION] =
      g_param_spec_string ("description", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_NEXT] = g_param_spec_boolean ("next", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_lesson_progress_init (YutLessonProgress *self)
{
}

YutLessonProgress *
yut_lesson_progress_new (const YutLessonInfo *info)
{
  YutLessonProgress *self = g_object_new (YUT_TYPE_LESSON_PROGRESS, NULL);

  self->info = info;

  return self;
}

const YutLessonInfo *
yut_lesson_progress_get_info (YutLessonProgress *self)
{
  return self->info;
}

void
yut_lesson_progress_update (YutLessonProgress *self, YutLessonScore score, gboolean is_next)
{
  yut_set_boolean (self, properties[PROP_NEXT], &self->is_next, is_next);
  if (self->n_steps == score.n_steps && self->n_done == score.n_done && self->stars == score.stars)
    return;

  self->n_steps = score.n_steps;
  self->n_done = score.n_done;
  self->stars = score.stars;
  YUT_NOTIFY_CHANGES (self, PROP_COUNT, PROP_UNDER_WAY, PROP_STARS, PROP_DESCRIPTION);
}
