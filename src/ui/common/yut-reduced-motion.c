#include "yut-reduced-motion.h"

#define GTK_PROPERTY "gtk-interface-reduced-motion"
#define SCHEMA "org.gnome.desktop.a11y.interface"
#define KEY "reduced-motion"

/* In both, 0 is no preference. */
static void
apply (GtkSettings *settings, int preference)
{
  if (preference != 0)
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  else
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}

static int
read_property (GtkSettings *settings)
{
  int preference = 0;

  g_object_get (settings, GTK_PROPERTY, &preference, NULL);

  return preference;
}

static void
property_changed_cb (GtkSettings *settings)
{
  apply (settings, read_property (settings));
}

static void
key_changed_cb (GSettings *desktop, const char *key, GtkSettings *settings)
{
  apply (settings, g_settings_get_enum (desktop, KEY));
}

/* For a GTK that is older than the desktop. Returns the preference. */
static int
follow_desktop (GtkSettings *settings)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, SCHEMA, TRUE) : NULL;
  GSettings *desktop;

  if (schema == NULL || !g_settings_schema_has_key (schema, KEY))
    return 0;

  desktop = g_settings_new (SCHEMA);
  g_object_set_data_full (G_OBJECT (settings), SCHEMA, desktop, g_object_unref);
  g_signal_connect (desktop, "changed::" KEY, G_CALLBACK (key_changed_cb), settings);

  return g_settings_get_enum (desktop, KEY);
}

void
yut_follow_reduced_motion (GtkSettings *settings)
{
  gboolean gtk_knows =
      g_object_class_find_property (G_OBJECT_GET_CLASS (settings), GTK_PROPERTY) != NULL;
  int preference = gtk_knows ? read_property (settings) : follow_desktop (settings);

  if (gtk_knows)
    g_signal_connect (settings, "notify::" GTK_PROPERTY, G_CALLBACK (property_changed_cb), NULL);
  if (preference != 0)
    apply (settings, preference);
}
