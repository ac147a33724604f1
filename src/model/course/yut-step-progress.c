#include "yut-step-progress.h"

struct _YutStepProgress
{
  GObject parent_instance;

  guint index;
  gboolean is_done;
  gboolean is_current;
};

G_DEFINE_FINAL_TYPE (YutStepProgress, yut_step_progress, G_TYPE_OBJECT)

enum
{
  PROP_INDEX = 1,
  PROP_DONE,
  PROP_CURRENT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
yut_step_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutStepProgress *self = YUT_STEP_PROGRESS (object);

  switch (id)
    {
    case PROP_INDEX:
      g_value_set_uint (value, self->index);
      break;
    case PROP_DONE:
      g_value_set_boolean (value, self->is_done);
      break;
    case PROP_CURRENT:
      g_value_set_boolean (value, self->is_current);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_step_progress_class_init (YutStepProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_step_progress_get_property;

  properties[PROP_INDEX] = g_param_spec_uint ("index", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_DONE] = g_param_spec_boolean ("done", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_CURRENT] = g_param_spec_boolean ("current", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_step_progress_init (YutStepProgress *self)
{
}

YutStepProgress *
yut_step_progress_new (guint index)
{
  YutStepProgress *self = g_object_new (YUT_TYPE_STEP_PROGRESS, NULL);

  self->index = index;

  return self;
}

void
yut_step_progress_update (YutStepProgress *self, gboolean is_done, gboolean is_current)
{
  yut_set_boolean (self, properties[PROP_DONE], &self->is_done, is_done);
  yut_set_boolean (self, properties[PROP_CURRENT], &self->is_current, is_current);
}
