#include "yut-seat-row.h"

#include "yut-piece-icon.h"
#include "yut-words.h"

static const YutPlayerKind offered_kinds[] = {
  YUT_PLAYER_PERSON, YUT_PLAYER_BEGINNER, YUT_PLAYER_CASUAL, YUT_PLAYER_STRONG, YUT_PLAYER_MASTER,
};

struct _YutSeatRow
{
  AdwEntryRow parent_instance;

  YutPieceIcon *piece;
  GtkDropDown *chooser;
  GtkStringList *kinds;
};

G_DEFINE_FINAL_TYPE (YutSeatRow, yut_seat_row, ADW_TYPE_ENTRY_ROW)

/* A baseline, which only a file can ask for, shows as the weakest level. */
static gboolean
kind_to_item (GBinding *binding, const GValue *kind, GValue *item, gpointer data)
{
  guint index = 0;

  while (offered_kinds[index] < g_value_get_uint (kind))
    index++;
  g_value_set_uint (item, index);

  return TRUE;
}

static gboolean
item_to_kind (GBinding *binding, const GValue *item, GValue *kind, gpointer data)
{
  if (g_value_get_uint (item) >= G_N_ELEMENTS (offered_kinds))
    return FALSE;

  g_value_set_uint (kind, offered_kinds[g_value_get_uint (item)]);

  return TRUE;
}

static void
yut_seat_row_class_init (YutSeatRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (YUT_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/setup/yut-seat-row.ui");
  gtk_widget_class_bind_template_child (widget_class, YutSeatRow, piece);
  gtk_widget_class_bind_template_child (widget_class, YutSeatRow, chooser);
  gtk_widget_class_bind_template_child (widget_class, YutSeatRow, kinds);
}

static void
yut_seat_row_init (YutSeatRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (offered_kinds); i++)
    gtk_string_list_append (self->kinds, yut_words_player_kind (offered_kinds[i]));
}

GtkWidget *
yut_seat_row_new (YutSeat *seat)
{
  const GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  YutSeatRow *self = g_object_new (YUT_TYPE_SEAT_ROW, NULL);

  g_object_bind_property (seat, "default-name", self, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (seat, "side", self->piece, "side", G_BINDING_SYNC_CREATE);
  g_object_bind_property (seat, "horses", self->piece, "horse", G_BINDING_SYNC_CREATE);
  g_object_bind_property (seat, "name", self, "text", both_ways);
  g_object_bind_property_full (seat, "kind", self->chooser, "selected", both_ways, kind_to_item,
                               item_to_kind, NULL, NULL);

  return GTK_WIDGET (self);
}
