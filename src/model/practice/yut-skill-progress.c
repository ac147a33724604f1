#include "yut-skill-progress.h"

#include <glib/gi18n.h>

#include "yut-question-words.h"

#define ALMOST_LEVEL 5
#define SURE_LEVEL 8

struct _YutSkillProgress
{
  GObject parent_instance;

  guint focus;
  /* As a skill's. */
  int level;
  guint n_due;
};

G_DEFINE_FINAL_TYPE (YutSkillProgress, yut_skill_progress, G_TYPE_OBJECT)

enum
{
  PROP_INDEX = 1,
  PROP_LABEL,
  PROP_FRACTION,
  PROP_STATUS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
dup_status (const YutSkillProgress *self)
{
  if (self->n_due > 0)
    return g_strdup_printf (ngettext ("%u to retry", "%u to retry", self->n_due), self->n_due);
  if (self->level < 0)
    return g_strdup (C_ ("skill", "New"));

  return g_strdup (self->level >= SURE_LEVEL     ? C_ ("skill", "Sure")
                   : self->level >= ALMOST_LEVEL ? C_ ("skill", "Almost")
                                                 : C_ ("skill", "Learning"));
}

static void
yut_skill_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutSkillProgress *self = YUT_SKILL_PROGRESS (object);

  switch (id)
    {
    case PROP_INDEX:
      g_value_set_uint (value, self->focus);
      break;
    case PROP_LABEL:
      g_value_set_string (value, self->focus == YUT_OWN_MISTAKES ? _ ("From your games")
                                                                 : yut_skill_words (self->focus));
      break;
    case PROP_FRACTION:
      g_value_set_double (value, (double) MAX (self->level, 0) / YUT_TOP_LEVEL);
      break;
    case PROP_STATUS:
      g_value_take_string (value, dup_status (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_skill_progress_class_init (YutSkillProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_skill_progress_get_property;

  properties[PROP_INDEX] = g_param_spec_uint ("index", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, YUT_PARAM_READ);
  properties[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_skill_progress_init (YutSkillProgress *self)
{
}

static void
update (YutSkillProgress *self, int level, const GArray *due)
{
  guint n_due = 0;

  for (guint i = 0; i < due->len; i++)
    n_due += self->focus == yut_question_get_focus (&g_array_index (due, YutQuestion, i));
  if (level == self->level && n_due == self->n_due)
    return;

  self->level = level;
  self->n_due = n_due;
  YUT_NOTIFY_CHANGES (self, PROP_FRACTION, PROP_STATUS);
}

void
yut_skills_update (GListStore *list, YutPractice *practice, const YutRules *rules)
{
  g_autoptr (GArray) due = yut_practice_list_due (practice);
  guint n_put_right;
  guint n_mistakes = yut_practice_count_mistakes (practice, &n_put_right);
  guint index = 0;

  for (guint focus = 0; focus <= YUT_OWN_MISTAKES; focus++)
    {
      YutSkillProgress *item = yut_list_peek (list, index);
      gboolean is_listed = item != NULL && item->focus == focus;
      gboolean is_wanted = focus < YUT_N_SKILLS ? yut_skill_applies (focus, rules)
                                                : focus == YUT_OWN_MISTAKES && n_mistakes > 0;

      if (is_listed && !is_wanted)
        g_list_store_remove (list, index);
      if (!is_wanted)
        continue;

      if (!is_listed)
        {
          g_autoptr (YutSkillProgress) added = g_object_new (YUT_TYPE_SKILL_PROGRESS, NULL);

          added->focus = focus;
          g_list_store_insert (list, index, added);
        }
      update (yut_list_peek (list, index++),
              focus < YUT_N_SKILLS ? yut_practice_get_level (practice, focus)
                                   : (int) (YUT_TOP_LEVEL * n_put_right / n_mistakes),
              due);
    }
}
