#include "yut-shelf.h"

#include "yut-text.h"

#define KEPT_KEY "kept-rules"
#define CHANGES_KEY "changed-presets"

const YutPreset yut_presets_as_offered[YUT_N_PRESETS] = {
  YUT_PRESET_CLASSIC,
  YUT_PRESET_FAMILY,
  YUT_PRESET_EXACT,
  YUT_PRESET_NYOUT,
};

struct _YutShelf
{
  GObject parent_instance;

  GSettings *settings;
  GListStore *sets;
  /* On loan from the list. */
  YutRuleSet *chosen;
  /* Stored entries, perhaps from a later release. */
  GPtrArray *unread;
};

G_DEFINE_FINAL_TYPE (YutShelf, yut_shelf, G_TYPE_OBJECT)

enum
{
  PROP_CHOSEN = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static guint
count_sets (const YutShelf *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->sets));
}

static gboolean
read_terms (GVariant *stored, YutTerms *terms)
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

static GVariant *
write_terms (const YutTerms *terms)
{
  g_autofree char *rules = yut_rules_to_string (&terms->rules);

  return g_variant_new ("(sus)", rules, terms->n_pieces, yut_shape_keys[terms->shape]);
}

static void
insert_by_name (YutShelf *self, YutRuleSet *set)
{
  guint position = YUT_N_PRESETS;

  while (position < count_sets (self)
         && g_utf8_collate (yut_rule_set_get_name (yut_list_peek (self->sets, position)),
                            yut_rule_set_get_name (set))
                <= 0)
    position++;
  g_list_store_insert (self->sets, position, set);
}

static void
load_kept (YutShelf *self)
{
  g_autoptr (GVariant) entries = g_settings_get_value (self->settings, KEPT_KEY);

  for (gsize i = 0; i < g_variant_n_children (entries); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
      g_autoptr (GVariant) stored = NULL;
      const char *name;
      YutTerms terms;

      g_variant_get (entry, "(&s@(sus))", &name, &stored);
      if (*name != '\0' && read_terms (stored, &terms))
        {
          g_autoptr (YutRuleSet) set = yut_rule_set_new (name, &terms);

          insert_by_name (self, set);
        }
      else
        g_ptr_array_add (self->unread, g_steal_pointer (&entry));
    }
}

static void
load_changes (YutShelf *self)
{
  g_autoptr (GVariant) entries = g_settings_get_value (self->settings, CHANGES_KEY);

  for (gsize i = 0; i < g_variant_n_children (entries); i++)
    {
      g_autoptr (GVariant) stored = g_variant_get_child_value (entries, i);
      YutTerms terms;

      if (read_terms (stored, &terms))
        yut_rule_set_change (yut_shelf_get_preset (self, terms.rules.preset), &terms);
    }
}

static void
store_kept (YutShelf *self)
{
  GVariantBuilder entries;

  g_variant_builder_init (&entries, G_VARIANT_TYPE ("a(s(sus))"));
  for (guint i = YUT_N_PRESETS; i < count_sets (self); i++)
    {
      YutRuleSet *set = yut_list_peek (self->sets, i);

      g_variant_builder_add (&entries, "(s@(sus))", yut_rule_set_get_name (set),
                             write_terms (yut_rule_set_get_own_terms (set)));
    }
  for (guint i = 0; i < self->unread->len; i++)
    g_variant_builder_add_value (&entries, self->unread->pdata[i]);

  g_settings_set_value (self->settings, KEPT_KEY, g_variant_builder_end (&entries));
}

/* The chosen set must be on the shelf at every moment. */
static void
take_off (YutShelf *self, YutRuleSet *set)
{
  guint position;

  if (set == self->chosen)
    yut_shelf_choose (self,
                      yut_shelf_get_preset (self, yut_rule_set_get_terms (set)->rules.preset));
  if (g_list_store_find (self->sets, set, &position))
    g_list_store_remove (self->sets, position);
}

static void
yut_shelf_finalize (GObject *object)
{
  YutShelf *self = YUT_SHELF (object);

  g_object_unref (self->settings);
  g_object_unref (self->sets);
  g_ptr_array_unref (self->unread);

  G_OBJECT_CLASS (yut_shelf_parent_class)->finalize (object);
}

static void
yut_shelf_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CHOSEN)
    g_value_set_object (value, YUT_SHELF (object)->chosen);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
yut_shelf_class_init (YutShelfClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_shelf_finalize;
  object_class->get_property = yut_shelf_get_property;

  properties[PROP_CHOSEN] =
      g_param_spec_object ("chosen", NULL, NULL, YUT_TYPE_RULE_SET, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_shelf_init (YutShelf *self)
{
  self->sets = g_list_store_new (YUT_TYPE_RULE_SET);
  self->unread = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  for (guint i = 0; i < YUT_N_PRESETS; i++)
    {
      g_autoptr (YutRuleSet) set = yut_rule_set_new_for_preset (yut_presets_as_offered[i]);

      g_list_store_append (self->sets, set);
    }

  self->chosen = yut_list_peek (self->sets, 0);
}

YutShelf *
yut_shelf_new (GSettings *settings)
{
  YutShelf *self = g_object_new (YUT_TYPE_SHELF, NULL);

  self->settings = g_object_ref (settings);
  load_kept (self);
  load_changes (self);

  return self;
}

GListModel *
yut_shelf_get_sets (YutShelf *self)
{
  return G_LIST_MODEL (self->sets);
}

YutRuleSet *
yut_shelf_get_preset (YutShelf *self, YutPreset preset)
{
  for (guint i = 0; i < YUT_N_PRESETS; i++)
    if (yut_presets_as_offered[i] == preset)
      return yut_list_peek (self->sets, i);

  g_return_val_if_reached (NULL);
}

YutRuleSet *
yut_shelf_find (YutShelf *self, const char *name)
{
  /* From the end, since a kept set may have the name that a preset has in another language. */
  for (guint i = count_sets (self); i > 0; i--)
    if (g_str_equal (yut_rule_set_get_name (yut_list_peek (self->sets, i - 1)), name))
      return yut_list_peek (self->sets, i - 1);

  return NULL;
}

YutRuleSet *
yut_shelf_get_chosen (YutShelf *self)
{
  return self->chosen;
}

guint
yut_shelf_get_chosen_position (YutShelf *self)
{
  guint position = 0;

  g_list_store_find (self->sets, self->chosen, &position);

  return position;
}

void
yut_shelf_choose (YutShelf *self, YutRuleSet *set)
{
  if (self->chosen == set)
    return;

  self->chosen = set;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CHOSEN]);
}

void
yut_shelf_choose_terms (YutShelf *self, const YutTerms *terms)
{
  YutRuleSet *match = NULL;

  if (yut_terms_equal (yut_rule_set_get_terms (self->chosen), terms))
    return;

  for (guint i = 0; match == NULL && i < count_sets (self); i++)
    if (yut_terms_equal (yut_rule_set_get_own_terms (yut_list_peek (self->sets, i)), terms))
      match = yut_list_peek (self->sets, i);
  if (match == NULL)
    match = yut_shelf_get_preset (self, terms->rules.preset);

  yut_rule_set_change (match, terms);
  yut_shelf_choose (self, match);
}

void
yut_shelf_keep (YutShelf *self, const char *name)
{
  YutRuleSet *source = self->chosen;
  YutTerms terms = *yut_rule_set_get_terms (source);
  YutRuleSet *set = yut_shelf_find (self, name);

  if (set == NULL || yut_rule_set_is_preset (set))
    {
      g_autoptr (YutRuleSet) added = yut_rule_set_new (name, &terms);

      insert_by_name (self, added);
      set = added;
    }

  yut_rule_set_replace (set, &terms);
  self->chosen = set;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CHOSEN]);
  yut_rule_set_drop_changes (source);
  store_kept (self);
  yut_shelf_remember_changes (self);
}

void
yut_shelf_rename (YutShelf *self, YutRuleSet *set, const char *name)
{
  gboolean was_chosen = set == self->chosen;

  g_return_if_fail (!yut_rule_set_is_preset (set));

  g_object_ref (set);
  take_off (self, set);
  yut_rule_set_set_name (set, name);
  yut_shelf_put_back (self, set);
  if (was_chosen)
    yut_shelf_choose (self, set);
  g_object_unref (set);
}

void
yut_shelf_delete (YutShelf *self, YutRuleSet *set)
{
  g_return_if_fail (!yut_rule_set_is_preset (set));

  take_off (self, set);
  store_kept (self);
}

void
yut_shelf_put_back (YutShelf *self, YutRuleSet *set)
{
  insert_by_name (self, set);
  store_kept (self);
}

void
yut_shelf_remember_changes (YutShelf *self)
{
  GVariantBuilder entries;

  g_variant_builder_init (&entries, G_VARIANT_TYPE ("a(sus)"));
  for (guint i = 0; i < YUT_N_PRESETS; i++)
    {
      YutRuleSet *set = yut_list_peek (self->sets, i);

      if (yut_rule_set_has_changes (set))
        g_variant_builder_add_value (&entries, write_terms (yut_rule_set_get_terms (set)));
    }

  g_settings_set_value (self->settings, CHANGES_KEY, g_variant_builder_end (&entries));
}
