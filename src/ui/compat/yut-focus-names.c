#include "yut-focus-names.h"

#include "yut-accessible.h"
#include "yut-sentence.h"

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

/* Its tooltip says what is being chosen. */
static void
tell_drop_down_choice (GtkDropDown *chooser)
{
  GObject *item = gtk_drop_down_get_selected_item (chooser);
  g_autofree char *name = NULL;

  if (!GTK_IS_STRING_OBJECT (item))
    return;

  name = g_strjoin (": ", gtk_widget_get_tooltip_text (GTK_WIDGET (chooser)),
                    gtk_string_object_get_string (GTK_STRING_OBJECT (item)), NULL);
  rename_widget (gtk_widget_get_first_child (GTK_WIDGET (chooser)), name);
}

static GtkWidget *
find_within (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_within (child, type);

  return found;
}

/* GTK opens a list with the focus on its first item, whichever is chosen. */
static void
focus_choice (GtkWidget *chooser)
{
  GtkWidget *item = gtk_widget_get_first_child (
      find_within (find_within (chooser, GTK_TYPE_POPOVER), GTK_TYPE_LIST_VIEW));
  guint chosen;

  g_object_get (chooser, "selected", &chosen, NULL);
  for (guint i = 0; i < chosen && item != NULL; i++)
    item = gtk_widget_get_next_sibling (item);
  if (item != NULL)
    gtk_widget_grab_focus (item);
}

static void
tell_label (GtkWidget *button)
{
  GtkWidget *label = gtk_button_get_child (GTK_BUTTON (button));

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  label, NULL, -1);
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
  g_signal_connect_object (source, signal, tell, widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
mend_chooser (GtkWidget *chooser)
{
  GCallback tell =
      ADW_IS_COMBO_ROW (chooser) ? G_CALLBACK (tell_choice) : G_CALLBACK (tell_drop_down_choice);
  GtkWidget *popover = find_within (chooser, GTK_TYPE_POPOVER);

  ((void (*) (GtkWidget *)) tell) (chooser);
  keep_telling (chooser, "notify::selected-item", tell, chooser);
  keep_telling (popover, "show", G_CALLBACK (focus_choice), chooser);
}

static void
append_texts (GString *text, GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    yut_sentences_append (text, gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      append_texts (text, child);
}

/* It takes the focus only where it holds nothing but words, so that keys can scroll them. */
static void
mend_scroller (GtkWidget *scroller)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_texts (text, scroller);
  rename_widget (scroller, text->str);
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

  if (expander != NULL && gtk_widget_has_css_class (row, "header"))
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

  if (ADW_IS_COMBO_ROW (focus))
    mend_chooser (focus);
  else if (GTK_IS_DROP_DOWN (parent) && GTK_IS_BUTTON (focus))
    mend_chooser (parent);
  else if (GTK_IS_SCROLLED_WINDOW (focus))
    mend_scroller (focus);

  if (gtk_get_minor_version () >= GTK_NAMES_BY_CONTENT)
    {
      /* GTK 4.22 gives a menu's items no name. */
      if (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) != NULL)
        rename_widget (focus, find_text (focus));
      /* GTK 4.18 names a button by every label that it has ever had. */
      else if (GTK_IS_BUTTON (focus) && gtk_button_get_label (GTK_BUTTON (focus)) != NULL)
        {
          tell_label (focus);
          keep_telling (focus, "notify::label", G_CALLBACK (tell_label), focus);
        }
      return;
    }

  if (GTK_IS_LIST_BOX_ROW (focus))
    mend_row (focus);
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
