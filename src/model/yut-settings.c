#include "config.h"

#include "yut-settings.h"

#include <glib/gi18n.h>

static GSettingsSchema *
find_schema (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema =
      system != NULL ? g_settings_schema_source_lookup (system, APP_ID, TRUE) : NULL;
  g_autoptr (GSettingsSchemaSource) own = NULL;

  if (schema != NULL)
    return schema;

  own =
      g_settings_schema_source_new_from_directory (DATADIR "/glib-2.0/schemas", NULL, FALSE, NULL);
  return own != NULL ? g_settings_schema_source_lookup (own, APP_ID, FALSE) : NULL;
}

GSettings *
yut_settings_new (GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  if (schema == NULL)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
          _ ("The settings schema is missing. Install Yutnori, or start it with “./dev run”."));
      return NULL;
    }

  return g_settings_new_full (schema, NULL, NULL);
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
yut_settings_update (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GVariant) after = g_variant_ref_sink (value);
  g_autoptr (GVariant) before = g_settings_get_value (settings, key);

  if (!g_variant_equal (before, after))
    g_settings_set_value (settings, key, after);
}
