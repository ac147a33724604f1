#include "yut-accessible.h"

#define OWN_DESCRIPTION_KEY "yut-own-description"

void
yut_widget_set_accessible_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
yut_widget_set_accessible_description (GtkWidget *widget, const char *description)
{
  /* From GTK 4.12 a row's subtitle, even an empty one, would be heard in its place. */
  if (ADW_IS_ACTION_ROW (widget))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  g_object_set_data_full (G_OBJECT (widget), OWN_DESCRIPTION_KEY, g_strdup (description), g_free);
  yut_widget_lend_description (widget, description);
}

const char *
yut_widget_get_own_description (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), OWN_DESCRIPTION_KEY);
}

void
yut_widget_lend_description (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

void
yut_widget_restore_focus (GtkWidget *widget)
{
  GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT));
  gboolean scrolls = viewport != NULL && gtk_viewport_get_scroll_to_focus (viewport);

  if (scrolls)
    gtk_viewport_set_scroll_to_focus (viewport, FALSE);
  gtk_root_set_focus (gtk_widget_get_root (widget), widget);
  if (scrolls)
    gtk_viewport_set_scroll_to_focus (viewport, TRUE);
}
