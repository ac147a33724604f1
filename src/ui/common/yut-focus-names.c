#include "yut-focus-names.h"

#include "yut-announcer.h"
#include "yut-widgets.h"

/* From this minor version of GTK, a widget without a label is named by what it holds. */
#define GTK_NAMES_BY_CONTENT 12

static const char *
find_text (GtkWidget *widget)
{
  const char *text = NULL;

  if (GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) != '\0')
    return gtk_label_get_text (GTK_LABEL (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && text == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      text = find_text (child);

  return text;
}

static void
rename_widget (GtkWidget *widget, const char *name)
{
  if (name == NULL)
    return;

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  yut_widget_set_accessible_label (widget, name);
}

static void
tell_choice (AdwComboRow *row)
{
  GObject *item = adw_combo_row_get_selected_item (row);
  GtkExpression *expression = adw_combo_row_get_expression (row);
  g_auto (GValue) name = G_VALUE_INIT;

  if (GTK_IS_STRING_OBJECT (item))
    yut_widget_set_accessible_description (GTK_WIDGET (row),
                                           gtk_string_object_get_string (GTK_STRING_OBJECT (item)));
  else if (item != NULL && expression != NULL && gtk_expression_evaluate (expression, item, &name))
    yut_widget_set_accessible_description (GTK_WIDGET (row), g_value_get_string (&name));
}

static void
tell_drop_down_choice (GtkDropDown *chooser)
{
  GObject *item = gtk_drop_down_get_selected_item (chooser);

  if (GTK_IS_STRING_OBJECT (item))
    rename_widget (gtk_widget_get_first_child (GTK_WIDGET (chooser)),
                   gtk_string_object_get_string (GTK_STRING_OBJECT (item)));
}

static void
tell_expanded (GtkWidget *header)
{
  GtkWidget *row = gtk_widget_get_ancestor (header, ADW_TYPE_EXPANDER_ROW);

  gtk_accessible_update_state (GTK_ACCESSIBLE (header), GTK_ACCESSIBLE_STATE_EXPANDED,
                               adw_expander_row_get_expanded (ADW_EXPANDER_ROW (row)), -1);
}

/* Connects @tell only once, however often the focus comes. */
static void
keep_telling (gpointer source, const char *signal, GCallback tell, gpointer widget)
{
  g_signal_handlers_disconnect_by_func (source, tell, widget);
  g_signal_connect_object (source, signal, tell, widget, G_CONNECT_SWAPPED);
}

static void
mend_row (GtkWidget *row)
{
  GtkWidget *expander = gtk_widget_get_ancestor (row, ADW_TYPE_EXPANDER_ROW);
  GtkWidget *list = gtk_widget_get_parent (row);

  /* Orca would call it “not selected”, in a list where nothing can be. */
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (row)) == GTK_ACCESSIBLE_ROLE_LIST_ITEM
      && GTK_IS_LIST_BOX (list)
      && gtk_list_box_get_selection_mode (GTK_LIST_BOX (list)) == GTK_SELECTION_NONE)
    gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, TRUE, -1);

  if (ADW_IS_COMBO_ROW (row))
    {
      tell_choice (ADW_COMBO_ROW (row));
      keep_telling (row, "notify::selected-item", G_CALLBACK (tell_choice), row);
    }
  else if (expander != NULL && gtk_widget_has_css_class (row, "header"))
    {
      tell_expanded (row);
      keep_telling (expander, "notify::expanded", G_CALLBACK (tell_expanded), row);
    }
}

/* Orca also falls silent on leaving a page that has a name and has been hidden. */
static void
mend_stack (GtkStack *stack)
{
  GtkWidget *child = gtk_stack_get_visible_child (stack);
  GtkStackPage *page = child != NULL ? gtk_stack_get_page (stack, child) : NULL;

  if (page != NULL && gtk_stack_page_get_title (page) == NULL)
    gtk_stack_page_set_title (page, "");
}

static gboolean
is_nameless_holder (GtkWidget *widget)
{
  /* GTK has no other way to ask whether there is a label. */
  return (GTK_IS_LIST_BOX (widget) || GTK_IS_LIST_VIEW (widget) || GTK_IS_FLOW_BOX (widget)
          || GTK_IS_POPOVER (widget))
         && !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget),
                                               GTK_ACCESSIBLE_PROPERTY_LABEL);
}

void
yut_focus_names_mend (GtkWidget *focus)
{
  GtkWidget *parent = gtk_widget_get_parent (focus);

  if (gtk_get_minor_version () >= GTK_NAMES_BY_CONTENT)
    {
      /* GTK 4.22 gives a menu's items no name. */
      if (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) != NULL)
        rename_widget (focus, find_text (focus));
      return;
    }

  if (GTK_IS_LIST_BOX_ROW (focus))
    mend_row (focus);
  else if (GTK_IS_DROP_DOWN (parent))
    {
      tell_drop_down_choice (GTK_DROP_DOWN (parent));
      keep_telling (parent, "notify::selected-item", G_CALLBACK (tell_drop_down_choice), parent);
    }
  else if (GTK_IS_LIST_VIEW (parent) && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    rename_widget (focus, find_text (focus));
  else if (GTK_IS_BUTTON (focus) && gtk_button_get_icon_name (GTK_BUTTON (focus)) != NULL)
    rename_widget (focus, gtk_widget_get_tooltip_text (focus));

  for (; parent != NULL; parent = gtk_widget_get_parent (parent))
    if (is_nameless_holder (parent))
      yut_widget_set_accessible_label (parent, "");
    else if (GTK_IS_STACK (parent))
      mend_stack (GTK_STACK (parent));
}
