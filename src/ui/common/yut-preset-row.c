#include "yut-preset-row.h"

#include "yut-words.h"

static gboolean
find_place (GBinding *binding, const GValue *preset, GValue *place, gpointer data)
{
  for (guint i = 0; i < YUT_N_PRESETS; i++)
    if (yut_presets_as_offered[i] == g_value_get_uint (preset))
      g_value_set_uint (place, i);

  return TRUE;
}

static gboolean
find_preset (GBinding *binding, const GValue *place, GValue *preset, gpointer data)
{
  if (g_value_get_uint (place) >= YUT_N_PRESETS)
    return FALSE;

  g_value_set_uint (preset, yut_presets_as_offered[g_value_get_uint (place)]);

  return TRUE;
}

void
yut_preset_row_bind (AdwComboRow *row, YutDraft *draft)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < YUT_N_PRESETS; i++)
    gtk_string_list_append (names, yut_words_preset (yut_presets_as_offered[i]));
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  g_object_bind_property_full (draft, "preset", row, "selected",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE, find_place,
                               find_preset, NULL, NULL);
}
