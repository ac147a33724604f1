#include "yut-rule-set-row.h"

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-naming-dialog.h"
#include "yut-rows.h"
#include "yut-sentence.h"

struct _YutRuleSetRow
{
  YutTextRow parent_instance;

  YutDraft *draft;
  YutRuleSet *set;
  GtkCheckButton *radio;
};

G_DEFINE_FINAL_TYPE (YutRuleSetRow, yut_rule_set_row, YUT_TYPE_TEXT_ROW)

/* It outlives the row. */
typedef struct
{
  YutShelf *shelf;
  YutRuleSet *set;
  gboolean was_chosen;
} Deletion;

static YutShelf *
get_shelf (const YutRuleSetRow *self)
{
  return yut_draft_get_shelf (self->draft);
}

static gboolean
is_chosen (const YutRuleSetRow *self)
{
  return yut_shelf_get_chosen (get_shelf (self)) == self->set;
}

static void
show_chosen (YutRuleSetRow *self)
{
  gtk_check_button_set_active (self->radio, is_chosen (self));
}

static void
toggled_cb (YutRuleSetRow *self)
{
  if (gtk_check_button_get_active (self->radio) && !is_chosen (self))
    yut_draft_use_rule_set (self->draft, self->set);
}

static void
free_deletion (gpointer data)
{
  Deletion *deletion = data;

  g_object_unref (deletion->shelf);
  g_object_unref (deletion->set);
  g_free (deletion);
}

static void
undo (gpointer data)
{
  const Deletion *deletion = data;

  yut_shelf_put_back (deletion->shelf, deletion->set);
  if (deletion->was_chosen)
    yut_shelf_choose (deletion->shelf, deletion->set);
}

static void
delete_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutRuleSetRow *self = YUT_RULE_SET_ROW (widget);
  GtkWidget *list = gtk_widget_get_parent (widget);
  g_autofree char *label = yut_rule_set_dup_label (self->set);
  /* Translators: %s is the name under which house rules were kept. */
  g_autofree char *message = yut_sentence (_ ("“%s” deleted"), label);
  Deletion *deletion = g_new (Deletion, 1);

  *deletion =
      (Deletion){ g_object_ref (get_shelf (self)), g_object_ref (self->set), is_chosen (self) };

  gtk_widget_grab_focus (gtk_widget_get_prev_sibling (widget));
  yut_shelf_delete (deletion->shelf, deletion->set);
  yut_dialog_offer_undo (list, message, undo, deletion, free_deletion);
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutRuleSetRow *self = YUT_RULE_SET_ROW (widget);

  yut_naming_dialog_rename (widget, get_shelf (self), self->set);
}

static void
add_menu (YutRuleSetRow *self)
{
  g_autofree char *name = yut_rule_set_dup_label (self->set);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Rename…"), "rules.rename");
  g_menu_append (menu, _ ("_Delete"), "rules.delete");
  g_object_set (self, "suffix", yut_row_menu_new (name, menu), NULL);
}

static void
yut_rule_set_row_finalize (GObject *object)
{
  YutRuleSetRow *self = YUT_RULE_SET_ROW (object);

  g_object_unref (self->draft);
  g_object_unref (self->set);

  G_OBJECT_CLASS (yut_rule_set_row_parent_class)->finalize (object);
}

static void
yut_rule_set_row_class_init (YutRuleSetRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = yut_rule_set_row_finalize;

  gtk_widget_class_install_action (widget_class, "rules.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "rules.delete", NULL, delete_action);
}

static void
yut_rule_set_row_init (YutRuleSetRow *self)
{
  self->radio = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->radio), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self, NULL, -1);
}

GtkWidget *
yut_rule_set_row_new (YutDraft *draft, YutRuleSet *set, YutRuleSetRow *sibling)
{
  g_autofree char *name = yut_rule_set_dup_label (set);
  YutRuleSetRow *self =
      g_object_new (YUT_TYPE_RULE_SET_ROW, "title", name, "action-name", "row.activate-prefix",
                    "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL);

  self->draft = g_object_ref (draft);
  self->set = g_object_ref (set);
  g_object_set (self, "prefix", self->radio, NULL);
  g_object_bind_property (set, "summary", self, "subtitle", G_BINDING_SYNC_CREATE);
  if (!yut_rule_set_is_preset (set))
    add_menu (self);

  if (sibling != NULL)
    gtk_check_button_set_group (self->radio, sibling->radio);
  show_chosen (self);
  g_signal_connect_object (self->radio, "toggled", G_CALLBACK (toggled_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_shelf (self), "notify::chosen", G_CALLBACK (show_chosen), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
