#include "yut-move-variant.h"

#include "yut-move-words.h"

struct _YutMoveVariant
{
  GObject parent_instance;

  guint index;
  YutEvent event;
  YutMoveList variants;
  YutRules rules;
  gboolean is_chosen;
};

G_DEFINE_FINAL_TYPE (YutMoveVariant, yut_move_variant, G_TYPE_OBJECT)

enum
{
  PROP_LABEL = 1,
  PROP_INDEX,
  PROP_CHOSEN,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
yut_move_variant_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutMoveVariant *self = YUT_MOVE_VARIANT (object);

  switch (id)
    {
    case PROP_LABEL:
      g_value_take_string (value,
                           yut_move_words_variant (&self->event, &self->variants, &self->rules));
      break;
    case PROP_INDEX:
      g_value_set_uint (value, self->index);
      break;
    case PROP_CHOSEN:
      g_value_set_boolean (value, self->is_chosen);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_move_variant_class_init (YutMoveVariantClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_move_variant_get_property;

  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_INDEX] = g_param_spec_uint ("index", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_CHOSEN] = g_param_spec_boolean ("chosen", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_move_variant_init (YutMoveVariant *self)
{
}

YutMoveVariant *
yut_move_variant_new (guint index,
                      const YutEvent *event,
                      const YutMoveList *variants,
                      const YutRules *rules)
{
  YutMoveVariant *self = g_object_new (YUT_TYPE_MOVE_VARIANT, NULL);

  self->index = index;
  self->event = *event;
  self->variants = *variants;
  self->rules = *rules;

  return self;
}

guint
yut_move_variant_get_index (YutMoveVariant *self)
{
  return self->index;
}

void
yut_move_variant_set_chosen (YutMoveVariant *self, gboolean is_chosen)
{
  yut_set_boolean (self, properties[PROP_CHOSEN], &self->is_chosen, is_chosen);
}
