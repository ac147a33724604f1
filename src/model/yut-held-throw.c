#include "yut-held-throw.h"

#include "yut-move-filter.h"

struct _YutHeldThrow
{
  GObject parent_instance;

  YutThrow result;
  guint count;
  gboolean can_move;
  gboolean is_chosen;
};

G_DEFINE_FINAL_TYPE (YutHeldThrow, yut_held_throw, G_TYPE_OBJECT)

enum
{
  PROP_RESULT = 1,
  PROP_COUNT,
  PROP_CAN_MOVE,
  PROP_CHOSEN,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
update (YutHeldThrow *self, guint count, YutMoveSelection *selection)
{
  gboolean can_move = yut_move_filter_count (YUT_MOVES_WITH (self->result, YUT_ANY, YUT_ANY),
                                             yut_move_selection_get_moves (selection))
                      > 0;

  yut_set_uint (self, properties[PROP_COUNT], &self->count, count);
  yut_set_boolean (self, properties[PROP_CAN_MOVE], &self->can_move, can_move);
  yut_set_boolean (self, properties[PROP_CHOSEN], &self->is_chosen,
                   can_move && !yut_move_selection_is_blank (selection)
                       && yut_move_selection_get_shown (selection)->result == self->result);
}

static void
yut_held_throw_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutHeldThrow *self = YUT_HELD_THROW (object);

  switch (id)
    {
    case PROP_RESULT:
      g_value_set_uint (value, self->result);
      break;
    case PROP_COUNT:
      g_value_set_uint (value, self->count);
      break;
    case PROP_CAN_MOVE:
      g_value_set_boolean (value, self->can_move);
      break;
    case PROP_CHOSEN:
      g_value_set_boolean (value, self->is_chosen);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_held_throw_class_init (YutHeldThrowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = yut_held_throw_get_property;

  properties[PROP_RESULT] =
      g_param_spec_uint ("result", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_COUNT] = g_param_spec_uint ("count", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_CAN_MOVE] = g_param_spec_boolean ("can-move", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_CHOSEN] = g_param_spec_boolean ("chosen", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_held_throw_init (YutHeldThrow *self)
{
}

YutThrow
yut_held_throw_get_result (YutHeldThrow *self)
{
  return self->result;
}

void
yut_held_throws_update (GListStore *list, const YutPosition *position, YutMoveSelection *selection)
{
  guint index = 0;

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      YutHeldThrow *item = yut_list_peek (list, index);
      gboolean is_listed = item != NULL && item->result == result;

      if (position->held[result] == 0)
        {
          if (is_listed)
            g_list_store_remove (list, index);
          continue;
        }

      if (is_listed)
        update (item, position->held[result], selection);
      else
        {
          g_autoptr (YutHeldThrow) added = g_object_new (YUT_TYPE_HELD_THROW, NULL);

          added->result = result;
          update (added, position->held[result], selection);
          g_list_store_insert (list, index, added);
        }
      index++;
    }
}
