#include "yut-recap.h"

#include <glib/gi18n.h>

#include "yut-lesson-words.h"
#include "yut-sentence.h"
#include "yut-values.h"

struct _YutRecap
{
  GObject parent_instance;

  const YutLessonInfo *info;
  const YutLessonInfo *next;
  YutLessonScore score;
  gboolean is_on_path;
  gboolean finishes_path;
};

G_DEFINE_FINAL_TYPE (YutRecap, yut_recap, G_TYPE_OBJECT)

enum
{
  PROP_PICTURE = 1,
  PROP_HEADING,
  PROP_TEXT,
  PROP_STARS,
  PROP_SCORE,
  PROP_FINISHED,
  PROP_OCCASION,
  PROP_WAY_ON,
  PROP_OFFERS_GAME,
  PROP_OFFERS_TUTOR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
dup_heading (const YutRecap *self)
{
  if (self->score.stars == 0)
    return yut_lesson_words_steps_left (self->score.n_steps - self->score.n_done);

  return g_strdup (self->finishes_path ? _ ("You can play Yutnori!") : _ ("Lesson done!"));
}

static const char *
get_text (const YutRecap *self)
{
  if (self->finishes_path)
    return _ ("That was the last lesson on your path. Shall we see if you’re ready?");

  return _ (self->info->recap != NULL ? self->info->recap : self->info->summary);
}

static char *
dup_score (const YutRecap *self)
{
  if (self->score.stars == 0)
    return g_strdup (_ ("Finish every step yourself to earn the stars."));
  if (self->score.n_first_tries == self->score.n_questions)
    return NULL;

  return g_strdup (_ ("Get every answer right first time for three stars."));
}

static char *
dup_way_on (const YutRecap *self)
{
  if (self->next != NULL)
    /* Translators: %s is a lesson's title. */
    return yut_sentence (C_ ("lesson", "Next: %s"), _ (self->next->title));

  return g_strdup (self->is_on_path ? _ ("Are You Ready?") : _ ("More Lessons"));
}

static void
yut_recap_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutRecap *self = YUT_RECAP (object);

  switch (id)
    {
    case PROP_PICTURE:
      g_value_take_string (value, self->finishes_path ? g_strdup ("lesson-path-done")
                                                      : yut_lesson_dup_picture (self->info));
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
      g_value_set_boolean (value, self->finishes_path);
      break;
    case PROP_WAY_ON:
      g_value_take_string (value, dup_way_on (self));
      break;
    case PROP_OFFERS_GAME:
      g_value_set_boolean (value, self->info->example != NULL && !self->is_on_path);
      break;
    case PROP_OFFERS_TUTOR:
      g_value_set_boolean (value,
                           self->info->steps[0].kind == YUT_STEP_GAME && self->score.stars > 0);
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

  properties[PROP_PICTURE] = g_param_spec_string ("picture", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_STARS] = g_param_spec_uint ("stars", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_SCORE] = g_param_spec_string ("score", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FINISHED] = g_param_spec_boolean ("finished", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_OCCASION] = g_param_spec_boolean ("occasion", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_WAY_ON] = g_param_spec_string ("way-on", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_OFFERS_GAME] =
      g_param_spec_boolean ("offers-game", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_OFFERS_TUTOR] =
      g_param_spec_boolean ("offers-tutor", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_recap_init (YutRecap *self)
{
}

YutRecap *
yut_recap_new (const YutLessonPlan *plan,
               const YutLessonInfo *next,
               YutLessonScore score,
               gboolean finishes_path)
{
  YutRecap *self = g_object_new (YUT_TYPE_RECAP, NULL);

  self->info = plan->info;
  self->is_on_path = plan->is_on_path;
  self->next = next;
  self->score = score;
  self->finishes_path = finishes_path;

  return self;
}

char *
yut_recap_dup_speech (YutRecap *self)
{
  g_autofree char *heading = dup_heading (self);
  g_autofree char *stars =
      self->score.stars > 0 ? yut_lesson_words_stars (self->score.stars) : dup_score (self);

  return g_strjoin ("\n", heading, stars, get_text (self), NULL);
}
