#include "yut-recap.h"

#include <glib/gi18n.h>

#include "yut-lesson-words.h"

struct _YutRecap
{
  GObject parent_instance;

  const YutLessonInfo *info;
  YutLessonScore score;
  gboolean finishes_part;
};

G_DEFINE_FINAL_TYPE (YutRecap, yut_recap, G_TYPE_OBJECT)

enum
{
  PROP_INFO = 1,
  PROP_HEADING,
  PROP_TEXT,
  PROP_STARS,
  PROP_SCORE,
  PROP_FINISHED,
  PROP_OCCASION,
  PROP_OUTLOOK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
dup_heading (const YutRecap *self)
{
  if (self->score.stars == 0)
    return yut_lesson_words_steps_left (self->info->n_steps - self->score.n_done);

  return g_strdup (self->finishes_part ? yut_lesson_words_part_done (self->info->part)
                                       : _ ("Lesson complete"));
}

static const char *
get_text (const YutRecap *self)
{
  return _ (self->info->recap != NULL ? self->info->recap : self->info->summary);
}

static char *
dup_score (const YutRecap *self)
{
  if (self->score.stars == 0)
    return g_strdup (_ ("Finish every step yourself to earn the stars."));
  if (self->score.n_questions == 0)
    return NULL;

  return g_strdup_printf (_ ("Right at the first try: %1$u of %2$u"), self->score.n_first_tries,
                          self->score.n_questions);
}

static const char *
get_outlook (const YutRecap *self)
{
  return self->finishes_part ? yut_lesson_words_part_outlook (self->info->part) : NULL;
}

static void
yut_recap_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const YutRecap *self = YUT_RECAP (object);

  switch (id)
    {
    case PROP_INFO:
      g_value_set_pointer (value, (gpointer) self->info);
      break;
    case PROP_HEADING:
      g_value_take_string (value, dup_heading (self));
      break;
    case PROP_TEXT:
      g_value_set_string (value, get_text (self));
      break;
    case PROP_STARS:
      g_value_set_uint (value, self->score.stars);
      break;
    case PROP_SCORE:
      g_value_take_string (value, dup_score (self));
      break;
    case PROP_FINISHED:
      g_value_set_boolean (value, self->score.stars > 0);
      break;
    case PROP_OCCASION:
      g_value_set_boolean (value, self->finishes_part);
      break;
    case PROP_OUTLOOK:
      g_value_set_string (value, get_outlook (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_recap_class_init (YutRecapClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_recap_get_property;

  properties[PROP_INFO] = g_param_spec_pointer ("info", NULL, NULL, YUT_PARAM_READ);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_STARS] =
      g_param_spec_uint ("stars", NULL, NULL, 0, YUT_MAX_STARS, 0, YUT_PARAM_READ);
  properties[PROP_SCORE] = g_param_spec_string ("score", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FINISHED] = g_param_spec_boolean ("finished", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_OCCASION] = g_param_spec_boolean ("occasion", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_OUTLOOK] = g_param_spec_string ("outlook", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_recap_init (YutRecap *self)
{
}

YutRecap *
yut_recap_new (const YutLessonInfo *info, YutLessonScore score, gboolean finishes_part)
{
  YutRecap *self = g_object_new (YUT_TYPE_RECAP, NULL);

  self->info = info;
  self->score = score;
  self->finishes_part = finishes_part;

  return self;
}

char *
yut_recap_dup_speech (YutRecap *self)
{
  g_autofree char *heading = dup_heading (self);
  g_autofree char *stars =
      self->score.stars > 0 ? yut_lesson_words_stars (self->score.stars) : dup_score (self);

  return g_strjoin ("\n", heading, stars, get_text (self), get_outlook (self), NULL);
}
