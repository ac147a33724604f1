#include "yut-answer.h"

struct _YutAnswer
{
  GObject parent_instance;

  guint index;
  YutChoice choice;
  YutAnswerState state;
};

G_DEFINE_FINAL_TYPE (YutAnswer, yut_answer, G_TYPE_OBJECT)

enum
{
  PROP_INDEX = 1,
  PROP_CHOSEN,
  PROP_WRONG,
  PROP_RIGHT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
yut_answer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutAnswer *self = YUT_ANSWER (object);

  switch (id)
    {
    case PROP_INDEX:
      g_value_set_uint (value, self->index);
      break;
    case PROP_CHOSEN:
      g_value_set_boolean (value, self->state == YUT_ANSWER_CHOSEN);
      break;
    case PROP_WRONG:
      g_value_set_boolean (value, self->state == YUT_ANSWER_WRONG);
      break;
    case PROP_RIGHT:
      g_value_set_boolean (value, self->state == YUT_ANSWER_RIGHT);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_answer_class_init (YutAnswerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_answer_get_property;

  properties[PROP_INDEX] = g_param_spec_uint ("index", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_CHOSEN] = g_param_spec_boolean ("chosen", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_WRONG] = g_param_spec_boolean ("wrong", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_RIGHT] = g_param_spec_boolean ("right", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_answer_init (YutAnswer *self)
{
}

YutAnswer *
yut_answer_new (guint index, const YutChoice *choice)
{
  YutAnswer *self = g_object_new (YUT_TYPE_ANSWER, NULL);

  self->index = index;
  self->choice = *choice;

  return self;
}

void
yut_answer_set_state (YutAnswer *self, YutAnswerState state)
{
  if (self->state == state)
    return;

  self->state = state;
  YUT_NOTIFY_CHANGES (self, PROP_CHOSEN, PROP_WRONG, PROP_RIGHT);
}

const YutChoice *
yut_answer_get_choice (YutAnswer *self)
{
  return &self->choice;
}
