#include "yut-shelf-store.h"

#include "yut-settings.h"
#include "yut-text.h"

#define KEPT_KEY "kept-rules"
#define KEPT_CHANGES_KEY "changed-kept-rules"
#define PRESET_CHANGES_KEY "changed-presets"
#define CHOSEN_KEY "chosen-rules"

gboolean
yut_terms_read (GVariant *stored, YutTerms *terms)
{
  const char *rules;
  const char *board;
  guint shape;

  g_variant_get (stored, "(&su&s)", &rules, &terms->n_pieces, &board);
  if (terms->n_pieces > YUT_MAX_PIECES || !yut_rules_parse (rules, &terms->rules, NULL)
      || !yut_text_parse_choice ("board", board, yut_shape_keys, &shape, NULL))
    return FALSE;

  terms->shape = shape;
  terms->rules.teams = FALSE;
  return TRUE;
}

GVariant *
yut_terms_write (const YutTerms *terms)
{
  g_autofree char *rules = yut_rules_to_string (&terms->rules);

  return g_variant_new ("(sus)", rules, terms->n_pieces, yut_shape_keys[terms->shape]);
}

/* An entry is terms, with or without a name before them. @name is empty if it has none. */
static gboolean
read_entry (GVariant *entry, const char **name, YutTerms *terms)
{
  g_autoptr (GVariant) stored = NULL;

  *name = "";
  if (g_variant_is_of_type (entry, G_VARIANT_TYPE ("(sus)")))
    return yut_terms_read (entry, terms);

  g_variant_get (entry, "(&s@(sus))", name, &stored);

  return **name != '\0' && yut_terms_read (stored, terms);
}

static const char *
get_stored_name (YutRuleSet *set)
{
  return yut_rule_set_is_preset (set) ? "" : yut_rule_set_get_name (set);
}

static YutPreset
get_base (YutRuleSet *set)
{
  return yut_rule_set_get_own_terms (set)->rules.preset;
}

static YutRuleSet *
find_set (GListStore *sets, YutPreset base, const char *name)
{
  YutRuleSet *set;

  for (guint i = 0; (set = yut_list_peek (sets, i)) != NULL; i++)
    if (get_base (set) == base && g_str_equal (get_stored_name (set), name))
      break;

  return set;
}

static void
add_set (GListStore *sets, const char *name, const YutTerms *terms)
{
  g_autoptr (YutRuleSet) set = yut_rule_set_new (name, terms);

  g_list_store_append (sets, set);
}

static void
change_set (GListStore *sets, const char *name, const YutTerms *terms)
{
  YutRuleSet *set = find_set (sets, terms->rules.preset, name);

  if (set != NULL)
    yut_rule_set_change (set, terms);
}

static void
read_key (GSettings *settings,
          const char *key,
          GListStore *sets,
          void (*use) (GListStore *sets, const char *name, const YutTerms *terms))
{
  g_autoptr (GVariant) entries = g_settings_get_value (settings, key);

  for (gsize i = 0; i < g_variant_n_children (entries); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
      const char *name;
      YutTerms terms;

      if (read_entry (entry, &name, &terms))
        use (sets, name, &terms);
    }
}

/* Ends @entries. */
static void
write_key (GSettings *settings, const char *key, GVariantBuilder *entries)
{
  g_autoptr (GVariant) before = g_settings_get_value (settings, key);

  for (gsize i = 0; i < g_variant_n_children (before); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (before, i);
      const char *name;
      YutTerms terms;

      if (!read_entry (entry, &name, &terms))
        g_variant_builder_add_value (entries, entry);
    }

  yut_settings_update (settings, key, g_variant_builder_end (entries));
}

void
yut_shelf_store_read (GSettings *settings, GListStore *sets)
{
  read_key (settings, KEPT_KEY, sets, add_set);
  read_key (settings, KEPT_CHANGES_KEY, sets, change_set);
  read_key (settings, PRESET_CHANGES_KEY, sets, change_set);
}

YutRuleSet *
yut_shelf_store_read_chosen (GSettings *settings, GListStore *sets)
{
  g_autofree char *base = NULL;
  g_autofree char *name = NULL;
  YutRules rules;

  g_settings_get (settings, CHOSEN_KEY, "(ss)", &base, &name);

  return yut_rules_parse (base, &rules, NULL) ? find_set (sets, rules.preset, name) : NULL;
}

void
yut_shelf_store_write (GSettings *settings, GListStore *sets, YutRuleSet *chosen)
{
  GVariantBuilder kept = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(s(sus))"));
  GVariantBuilder kept_changes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(s(sus))"));
  GVariantBuilder preset_changes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sus)"));
  YutRuleSet *set;

  for (guint i = 0; (set = yut_list_peek (sets, i)) != NULL; i++)
    {
      const char *name = yut_rule_set_get_name (set);
      const YutTerms *terms = yut_rule_set_get_terms (set);

      if (!yut_rule_set_is_preset (set))
        g_variant_builder_add (&kept, "(s@(sus))", name,
                               yut_terms_write (yut_rule_set_get_own_terms (set)));
      if (yut_rule_set_has_changes (set) && yut_rule_set_is_preset (set))
        g_variant_builder_add_value (&preset_changes, yut_terms_write (terms));
      else if (yut_rule_set_has_changes (set))
        g_variant_builder_add (&kept_changes, "(s@(sus))", name, yut_terms_write (terms));
    }

  write_key (settings, KEPT_KEY, &kept);
  write_key (settings, KEPT_CHANGES_KEY, &kept_changes);
  write_key (settings, PRESET_CHANGES_KEY, &preset_changes);
  yut_settings_update (
      settings, CHOSEN_KEY,
      g_variant_new ("(ss)", yut_preset_info (get_base (chosen))->key, get_stored_name (chosen)));
}
