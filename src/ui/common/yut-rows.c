#include "yut-rows.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-hand.h"
#include "yut-menus.h"
#include "yut-sentence.h"
#include "yut-text-row.h"
#include "yut-widgets.h"

#define MINUTES_STEP 5

GtkWidget *
yut_switch_row_new (const char *title, const char *subtitle, GtkWidget **toggle)
{
  *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  yut_widget_set_accessible_label (*toggle, title);

  return g_object_new (YUT_TYPE_TEXT_ROW, "title", title, "subtitle", subtitle, "suffix", *toggle,
                       "action-name", "row.activate-suffix", "focusable", FALSE, NULL);
}

GtkWidget *
yut_time_limit_row_new (YutDraft *draft)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, YUT_MAX_MINUTES, MINUTES_STEP);

  g_object_set (spin, "valign", GTK_ALIGN_CENTER, "numeric", TRUE, NULL);
  yut_widget_set_accessible_label (spin, _ ("Time Limit in Minutes"));
  yut_bind_both_ways (draft, "minutes", spin, "value");

  return g_object_new (
      YUT_TYPE_TEXT_ROW, "title", _ ("Time Limit in Minutes"), "subtitle",
      _ ("With 0 there is none. When time is up, the round is finished and the side nearest home wins"),
      "suffix", spin, "activatable", FALSE, "focusable", FALSE, NULL);
}

GtkWidget *
yut_by_hand_row_new (GSettings *settings)
{
  GtkWidget *toggle;
  GtkWidget *row = yut_switch_row_new (
      _ ("Throw by Hand"), _ ("Hold to wind up, and let go. Too hard a throw is a Nak"), &toggle);

  g_settings_bind (settings, YUT_BY_HAND_KEY, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  return row;
}

GtkWidget *
yut_link_row_new (const char *title, const char *subtitle, const char *page)
{
  GtkWidget *arrow = g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  return g_object_new (YUT_TYPE_TEXT_ROW, "title", title, "subtitle", subtitle, "suffix", arrow,
                       "action-target", g_variant_new_string (page), "action-name", "win.show",
                       NULL);
}

GtkWidget *
yut_row_menu_new (const char *owner, GMenu *menu)
{
  g_autofree char *name = yut_sentence (_ ("Options for %s"), owner);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  yut_menu_button_set_name (GTK_MENU_BUTTON (button), name);
  yut_menu_button_offer (GTK_MENU_BUTTON (button), menu);

  return button;
}

GtkListBox *
yut_list_group_add (AdwPreferencesPage *page,
                    const char *title,
                    const char *description,
                    const char *button,
                    const char *action)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  g_autofree char *markup = g_markup_escape_text (title != NULL ? title : "", -1);

  adw_preferences_group_set_title (group, markup);
  adw_preferences_group_set_description (group, description);
  if (button != NULL)
    adw_preferences_group_set_header_suffix (
        group, g_object_new (GTK_TYPE_BUTTON, "label", button, "action-name", action, "valign",
                             GTK_ALIGN_CENTER, "margin-start", 12, NULL));
  gtk_widget_add_css_class (list, "boxed-list");
  adw_preferences_group_add (group, list);
  adw_preferences_page_add (page, group);

  return GTK_LIST_BOX (list);
}

void
yut_list_box_empty (GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

GtkWidget *
yut_form_new (AdwPreferencesPage *form, const char *button, const char *detailed_action)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *way_on = g_object_new (GTK_TYPE_BUTTON, "label", button, "halign", GTK_ALIGN_CENTER,
                                    "margin-top", 9, "margin-bottom", 12, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (way_on), detailed_action);
  gtk_widget_add_css_class (way_on, "pill");
  gtk_widget_add_css_class (way_on, "suggested-action");
  gtk_widget_set_vexpand (GTK_WIDGET (form), TRUE);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (form));
  gtk_box_append (GTK_BOX (box), way_on);

  return box;
}

GtkWidget *
yut_text_area_new (const char *accessible_name, GtkTextView **view)
{
  GtkWidget *area;

  *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                        "pixels-below-lines", 3, NULL);
  area = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", *view, "overflow", GTK_OVERFLOW_HIDDEN,
                       NULL);
  yut_widget_set_accessible_label (GTK_WIDGET (*view), accessible_name);
  gtk_widget_add_css_class (area, "card");
  gtk_widget_add_css_class (area, "text-area");

  return area;
}

char *
yut_text_view_dup_text (GtkTextView *view)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, NULL);
  return text;
}
