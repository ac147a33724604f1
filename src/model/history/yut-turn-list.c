#include "yut-turn-list.h"

typedef struct
{
  guint first;
  YutTurn *turn;
} Slot;

struct _YutTurnList
{
  GObject parent_instance;

  YutRecord *record;
  GArray *slots;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (YutTurnList,
                               yut_turn_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
clear_slot (gpointer slot)
{
  g_clear_object (&((Slot *) slot)->turn);
}

static GType
get_item_type (GListModel *list)
{
  return YUT_TYPE_TURN;
}

static guint
get_n_items (GListModel *list)
{
  return YUT_TURN_LIST (list)->slots->len;
}

static gpointer
get_item (GListModel *list, guint index)
{
  YutTurnList *self = YUT_TURN_LIST (list);
  Slot *slot;

  if (index >= self->slots->len)
    return NULL;

  slot = &g_array_index (self->slots, Slot, index);
  if (slot->turn == NULL)
    slot->turn = yut_turn_new (self->record, slot->first);

  return g_object_ref (slot->turn);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
yut_turn_list_finalize (GObject *object)
{
  YutTurnList *self = YUT_TURN_LIST (object);

  g_array_unref (self->slots);
  yut_record_free (self->record);

  G_OBJECT_CLASS (yut_turn_list_parent_class)->finalize (object);
}

static void
yut_turn_list_class_init (YutTurnListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_turn_list_finalize;
}

static void
yut_turn_list_init (YutTurnList *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  g_array_set_clear_func (self->slots, clear_slot);
}

YutTurnList *
yut_turn_list_new (YutRecord *record)
{
  YutTurnList *self = g_object_new (YUT_TYPE_TURN_LIST, NULL);

  self->record = record;
  for (guint i = 0; i < yut_record_get_length (record); i++)
    if (yut_record_starts_turn (record, i))
      g_array_append_vals (self->slots, &(Slot){ .first = i }, 1);

  return self;
}

guint
yut_turn_list_find (YutTurnList *self, guint n_events)
{
  guint count = self->slots->len;

  while (count > 0 && g_array_index (self->slots, Slot, count - 1).first >= n_events)
    count--;

  return count > 0 ? count - 1 : G_MAXUINT;
}
