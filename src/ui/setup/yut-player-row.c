#include "yut-player-row.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-face-button.h"
#include "yut-piece-icon.h"
#include "yut-sentence.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutPlayerRow
{
  GtkListBoxRow parent_instance;

  YutPieceIcon *piece;
  GtkEntry *name;
  GtkDropDown *chooser;
  GtkStringList *kinds;
};

G_DEFINE_FINAL_TYPE (YutPlayerRow, yut_player_row, GTK_TYPE_LIST_BOX_ROW)

/* A baseline, which only a file can ask for, shows as the weakest level. */
static gboolean
kind_to_item (GBinding *binding, const GValue *kind, GValue *item, gpointer data)
{
  guint index = 0;

  while (yut_kinds_as_offered[index] < g_value_get_uint (kind))
    index++;
  g_value_set_uint (item, index);

  return TRUE;
}

static gboolean
item_to_kind (GBinding *binding, const GValue *item, GValue *kind, gpointer data)
{
  if (g_value_get_uint (item) >= YUT_N_OFFERED_KINDS)
    return FALSE;

  g_value_set_uint (kind, yut_kinds_as_offered[g_value_get_uint (item)]);

  return TRUE;
}

static void
name_chooser (GtkWidget *chooser, const GValue *side, gconstpointer data)
{
  /* Translators: %s is a side's colour. It labels the choice of a person or a level. */
  g_autofree char *label = yut_sentence (_ ("Who Plays %s"), g_value_get_string (side));

  gtk_widget_set_tooltip_text (chooser, label);
  /* Its button, which takes the focus, says the same with the choice. */
  yut_widget_set_accessible_label (chooser, "");
}

static void
yut_player_row_class_init (YutPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (YUT_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/setup/yut-player-row.ui");
  gtk_widget_class_bind_template_child (widget_class, YutPlayerRow, piece);
  gtk_widget_class_bind_template_child (widget_class, YutPlayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, YutPlayerRow, chooser);
  gtk_widget_class_bind_template_child (widget_class, YutPlayerRow, kinds);
}

static void
yut_player_row_init (YutPlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < YUT_N_OFFERED_KINDS; i++)
    gtk_string_list_append (self->kinds, yut_words_player_kind (yut_kinds_as_offered[i]));
}

GtkWidget *
yut_player_row_new (YutDraft *draft, YutMember *member)
{
  const GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  YutPlayerRow *self = g_object_new (YUT_TYPE_PLAYER_ROW, NULL);

  g_object_bind_property (member, "default-name", self->name, "placeholder-text",
                          G_BINDING_SYNC_CREATE);
  gtk_box_insert_child_after (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self))),
                              yut_face_button_new (member), GTK_WIDGET (self->piece));
  yut_follow (self->chooser, member, "default-name", name_chooser, NULL);
  yut_bind_accessible_label (self->name, member, "default-name");
  g_object_bind_property (member, "side", self->piece, "side", G_BINDING_SYNC_CREATE);
  g_object_bind_property (draft, "horses", self->piece, "horse", G_BINDING_SYNC_CREATE);
  g_object_bind_property (member, "name", self->name, "text", both_ways);
  g_object_bind_property_full (member, "kind", self->chooser, "selected", both_ways, kind_to_item,
                               item_to_kind, NULL, NULL);

  return GTK_WIDGET (self);
}
