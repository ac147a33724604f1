#include "yut-class-lists.h"

#include <glib/gi18n.h>

#include "yut-name.h"
#include "yut-names.h"
#include "yut-text.h"

/* Puts @entry, which is floating or NULL, where the list @title was, or else at the end. */
static void
replace (GSettings *settings, const char *title, GVariant *entry)
{
  GVariantBuilder after = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sas)"));
  g_autoptr (GVariant) before = g_settings_get_value (settings, YUT_CLASS_LISTS_KEY);

  for (gsize i = 0; i < g_variant_n_children (before); i++)
    {
      g_autoptr (GVariant) list = g_variant_get_child_value (before, i);
      const char *its_title;

      g_variant_get_child (list, 0, "&s", &its_title);
      if (g_strcmp0 (its_title, title) != 0)
        g_variant_builder_add_value (&after, list);
      else if (entry != NULL)
        g_variant_builder_add_value (&after, g_steal_pointer (&entry));
    }
  if (entry != NULL)
    g_variant_builder_add_value (&after, entry);

  g_settings_set_value (settings, YUT_CLASS_LISTS_KEY, g_variant_builder_end (&after));
}

GStrv
yut_class_lists_dup_titles (GSettings *settings)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();
  g_autoptr (GVariantIter) lists = NULL;
  const char *title;

  g_settings_get (settings, YUT_CLASS_LISTS_KEY, "a(sas)", &lists);
  while (g_variant_iter_next (lists, "(&sas)", &title, NULL))
    g_strv_builder_add (titles, title);

  return g_strv_builder_end (titles);
}

GStrv
yut_class_lists_dup_names (GSettings *settings, const char *title)
{
  g_autoptr (GVariantIter) lists = NULL;
  const char *its_title;
  GStrv names;

  g_settings_get (settings, YUT_CLASS_LISTS_KEY, "a(sas)", &lists);
  for (; g_variant_iter_next (lists, "(&s^as)", &its_title, &names); g_strfreev (names))
    if (g_str_equal (its_title, title))
      return names;

  return NULL;
}

GStrv
yut_class_lists_parse (const char *text, GError **error)
{
  g_auto (GStrv) names = yut_names_read_list (text);

  if (g_strv_length (names) > YUT_MAX_PLAYERS)
    {
      yut_invalid (error, _ ("A list can have 60 names at most, which is four teams of 15"));
      return NULL;
    }

  return g_steal_pointer (&names);
}

gboolean
yut_class_lists_keep (GSettings *settings,
                      const char *old_title,
                      const char *title,
                      const char *const *names,
                      GError **error)
{
  g_auto (GStrv) titles = yut_class_lists_dup_titles (settings);

  for (guint i = 0; titles[i] != NULL; i++)
    if (g_strcmp0 (titles[i], old_title) != 0 && yut_name_equal (titles[i], title))
      return yut_invalid (error, _ ("Another list has this name"));

  replace (settings, old_title, g_variant_new ("(s^as)", title, names));
  return TRUE;
}

void
yut_class_lists_delete (GSettings *settings, const char *title)
{
  replace (settings, title, NULL);
}
