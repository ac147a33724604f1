#include "yut-preset-row.h"

static void
show_chosen (AdwComboRow *row, GParamSpec *pspec, YutShelf *shelf)
{
  adw_combo_row_set_selected (row, yut_shelf_get_chosen_position (shelf));
}

static void
selected_cb (YutDraft *draft, GParamSpec *pspec, AdwComboRow *row)
{
  YutRuleSet *set = adw_combo_row_get_selected_item (row);

  if (set != NULL && set != yut_shelf_get_chosen (yut_draft_get_shelf (draft)))
    yut_draft_use_rule_set (draft, set);
}

void
yut_preset_row_bind (AdwComboRow *row, YutDraft *draft)
{
  YutShelf *shelf = yut_draft_get_shelf (draft);
  GtkExpression *name = gtk_property_expression_new (YUT_TYPE_RULE_SET, NULL, "name");

  adw_combo_row_set_expression (row, name);
  gtk_expression_unref (name);
  adw_combo_row_set_model (row, yut_shelf_get_sets (shelf));
  show_chosen (row, NULL, shelf);
  g_signal_connect_object (shelf, "notify::chosen", G_CALLBACK (show_chosen), row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (selected_cb), draft,
                           G_CONNECT_SWAPPED);
}
