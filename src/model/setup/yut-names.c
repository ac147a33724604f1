#include "yut-names.h"

#include "yut-name.h"

#define MOST_KNOWN 32
#define LIST_NUMBER "^\\d+[.)](\\s+|(?=\\D))(?=\\S)"
#define ROLL_NUMBER "^\\d+번?\\s+(?=\\D)"

GStrv
yut_names_split (const char *text)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) parts = g_regex_split_simple ("[,;，、\\t\\r\\n]", text, 0, 0);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *name = yut_name_dup_trimmed (parts[i]);

      if (*name != '\0')
        g_strv_builder_add (names, name);
    }

  return g_strv_builder_end (names);
}

static gboolean
is_same_name (gconstpointer a, gconstpointer b)
{
  return yut_name_equal (a, b);
}

static gboolean
is_number (const char *text)
{
  return g_regex_match_simple ("^\\d+[.)번]?$", text, 0, 0);
}

char *
yut_names_dup_unnumbered (const char *line, YutNameKind kind)
{
  g_autoptr (GRegex) numbering = g_regex_new (
      kind == YUT_NAME_OF_PERSON ? LIST_NUMBER "|" ROLL_NUMBER : LIST_NUMBER, 0, 0, NULL);

  return g_regex_replace_literal (numbering, line, -1, 0, "", 0, NULL);
}

GStrv
yut_names_read_list (const char *text)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_auto (GStrv) parts = yut_names_split (text);
  gboolean has_words = FALSE;

  for (guint i = 0; parts[i] != NULL; i++)
    has_words = has_words || !is_number (parts[i]);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *bare = yut_names_dup_unnumbered (parts[i], YUT_NAME_OF_PERSON);
      g_autofree char *name = g_strdup (bare);

      for (guint n = 2; g_ptr_array_find_with_equal_func (names, name, is_same_name, NULL); n++)
        {
          g_free (name);
          name = g_strdup_printf ("%s %u", bare, n);
        }
      if (!(has_words && is_number (parts[i])) && !yut_name_is_blank (name))
        g_ptr_array_add (names, g_steal_pointer (&name));
    }

  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_steal (names, NULL);
}

static void
add_once (GPtrArray *names, char *name)
{
  if (name != NULL && !yut_name_is_blank (name) && names->len < MOST_KNOWN
      && !g_ptr_array_find_with_equal_func (names, name, is_same_name, NULL))
    g_ptr_array_add (names, name);
}

static void
store (GSettings *settings, const GPtrArray *names)
{
  g_settings_set_value (settings, YUT_KNOWN_NAMES_KEY,
                        g_variant_new_strv ((const char *const *) names->pdata, names->len));
}

void
yut_names_remember (GSettings *settings, const YutSetup *setup)
{
  g_auto (GStrv) known = g_settings_get_strv (settings, YUT_KNOWN_NAMES_KEY);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_setup_has_player (setup, player) && setup->kinds[player] == YUT_PLAYER_PERSON)
      add_once (names, setup->names[player]);
  if (names->len == 0)
    return;

  for (guint i = 0; known[i] != NULL; i++)
    add_once (names, known[i]);
  store (settings, names);
}

void
yut_names_forget (GSettings *settings, const char *name)
{
  g_auto (GStrv) known = g_settings_get_strv (settings, YUT_KNOWN_NAMES_KEY);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; known[i] != NULL; i++)
    if (!yut_name_equal (known[i], name))
      add_once (names, known[i]);
  store (settings, names);
}
