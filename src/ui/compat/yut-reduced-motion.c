#include "yut-reduced-motion.h"

#define GTK_PROPERTY "gtk-interface-reduced-motion"
#define SCHEMA "org.gnome.desktop.a11y.interface"
#define KEY "reduced-motion"

/* In both GTK's property and the desktop's key, 0 is no preference. */
static gboolean
is_reduced (GtkSettings *settings)
{
  GSettings *desktop = g_object_get_data (G_OBJECT (settings), SCHEMA);
  int preference = 0;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), GTK_PROPERTY) != NULL)
    g_object_get (settings, GTK_PROPERTY, &preference, NULL);

  return preference != 0 || (desktop != NULL && g_settings_get_enum (desktop, KEY) != 0);
}

static void
apply (GtkSettings *settings)
{
  if (is_reduced (settings))
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  else
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}

/* For a GTK that is older than the desktop, or that the desktop does not tell. */
static void
follow_desktop (GtkSettings *settings)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, SCHEMA, TRUE) : NULL;
  GSettings *desktop;

  if (schema == NULL || !g_settings_schema_has_key (schema, KEY))
    return;

  desktop = g_settings_new (SCHEMA);
  g_object_set_data_full (G_OBJECT (settings), SCHEMA, desktop, g_object_unref);
  g_signal_connect_swapped (desktop, "changed::" KEY, G_CALLBACK (apply), settings);
}

void
yut_follow_reduced_motion (GtkSettings *settings)
{
  follow_desktop (settings);
  g_signal_connect (settings, "notify::" GTK_PROPERTY, G_CALLBACK (apply), NULL);
  if (is_reduced (settings))
    apply (settings);
}
