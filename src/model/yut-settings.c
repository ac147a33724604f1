#include "config.h"

#include "yut-settings.h"

#include <glib/gi18n.h>

static GSettingsSchema *
find_schema (const char *id)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema =
      system != NULL ? g_settings_schema_source_lookup (system, id, TRUE) : NULL;
  g_autoptr (GSettingsSchemaSource) own = NULL;

  if (schema != NULL)
    return schema;

  own =
      g_settings_schema_source_new_from_directory (DATADIR "/glib-2.0/schemas", NULL, FALSE, NULL);
  return own != NULL ? g_settings_schema_source_lookup (own, id, FALSE) : NULL;
}

GSettings *
yut_settings_new (GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema (APP_ID);

  if (schema == NULL)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
          _ ("The settings schema is missing. Install Yutnori, or start it with “./dev run”."));
      return NULL;
    }

  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
yut_settings_new_for_person (GSettings *settings, const char *id)
{
  g_autoptr (GSettingsSchema) schema = find_schema (APP_ID ".person");
  g_autoptr (GObject) backend = NULL;
  g_autofree char *root = NULL;
  g_autofree char *path = NULL;

  g_object_get (settings, "backend", &backend, "path", &root, NULL);
  path = *id != '\0' ? g_strdup_printf ("%speople/%s/", root, id) : g_strdup (root);

  return g_settings_new_full (schema, (GSettingsBackend *) backend, path);
}

void
yut_settings_add_word (GSettings *settings, const char *key, const char *word)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_settings_get_strv (settings, key);
  g_auto (GStrv) after = NULL;

  if (g_strv_contains ((const char *const *) before, word))
    return;

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, word);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, key, (const char *const *) after);
}

void
yut_settings_remove_word (GSettings *settings, const char *key, const char *word)
{
  g_auto (GStrv) before = g_settings_get_strv (settings, key);
  GVariantBuilder after = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (guint i = 0; before[i] != NULL; i++)
    if (!g_str_equal (before[i], word))
      g_variant_builder_add (&after, "s", before[i]);
  yut_settings_update (settings, key, g_variant_builder_end (&after));
}

void
yut_settings_update (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GVariant) after = g_variant_ref_sink (value);
  g_autoptr (GVariant) before = g_settings_get_value (settings, key);

  if (!g_variant_equal (before, after))
    g_settings_set_value (settings, key, after);
}
