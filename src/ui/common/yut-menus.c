#include "yut-menus.h"

#include "yut-widgets.h"

/* In characters: a menu is as wide as its longest item. */
#define LONGEST_LABEL 32

void
yut_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) text = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  /* From the middle, since the verb is at one end or the other. */
  if (g_utf8_strlen (label, -1) > LONGEST_LABEL)
    {
      g_string_truncate (text, g_utf8_offset_to_pointer (label, LONGEST_LABEL / 2) - label);
      g_string_append (text, "…");
      g_string_append (text, g_utf8_offset_to_pointer (label + strlen (label), -LONGEST_LABEL / 4));
    }

  g_string_replace (text, "_", "__", 0);
  item = g_menu_item_new (text->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
yut_menu_button_set_name (GtkMenuButton *button, const char *name)
{
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  yut_widget_set_accessible_label (GTK_WIDGET (button), name);
}

static void
make_popover (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
yut_menu_button_offer (GtkMenuButton *button, GMenu *menu)
{
  gtk_menu_button_set_create_popup_func (button, make_popover, g_object_ref (menu), g_object_unref);
}
