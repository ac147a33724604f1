#include "yut-thrown.h"

struct _YutThrown
{
  GObject parent_instance;

  YutThrow result;
};

G_DEFINE_FINAL_TYPE (YutThrown, yut_thrown, G_TYPE_OBJECT)

enum
{
  PROP_RESULT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
yut_thrown_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutThrown *self = YUT_THROWN (object);

  switch (id)
    {
    case PROP_RESULT:
      g_value_set_uint (value, self->result);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_thrown_class_init (YutThrownClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_thrown_get_property;

  properties[PROP_RESULT] =
      g_param_spec_uint ("result", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_thrown_init (YutThrown *self)
{
}

YutThrown *
yut_thrown_new (YutThrow result)
{
  YutThrown *self = g_object_new (YUT_TYPE_THROWN, NULL);

  self->result = result;

  return self;
}

YutThrow
yut_thrown_get_result (YutThrown *self)
{
  return self->result;
}
