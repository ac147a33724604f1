#include "yut-shelf.h"

#include "yut-name.h"
#include "yut-shelf-store.h"
#include "yut-words.h"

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

/* The presets are all alike to it, so that a stable sort keeps their order. */
static int
compare_sets (gconstpointer a, gconstpointer b, gpointer data)
{
  YutRuleSet *first = (gpointer) a;
  YutRuleSet *second = (gpointer) b;

  if (yut_rule_set_is_preset (first) || yut_rule_set_is_preset (second))
    return yut_rule_set_is_preset (second) - yut_rule_set_is_preset (first);

  return g_utf8_collate (yut_rule_set_get_name (first), yut_rule_set_get_name (second));
}

/* Gives @set a number if a set that is listed before it has its name. */
static void
make_name_unique (YutShelf *self, YutRuleSet *set)
{
  const char *wanted = yut_rule_set_get_name (set);
  const YutRuleSet *owner = yut_shelf_find (self, wanted);

  for (guint number = 2; owner != NULL && owner != set; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s %u", wanted, number);

      owner = yut_shelf_find (self, name);
      if (owner == NULL)
        yut_rule_set_set_name (set, name);
    }
}

static guint
count_differences (const YutTerms *a, const YutTerms *b)
{
  guint count = (a->n_pieces != b->n_pieces) + (a->shape != b->shape);

  for (YutOption option = 0; option < YUT_N_OPTIONS; option++)
    count += yut_rules_get_option (&a->rules, option) != yut_rules_get_option (&b->rules, option);

  return count;
}

/* Of the kept sets with the preset of @terms, the one that is most like them; or NULL. */
static YutRuleSet *
find_nearest_kept (YutShelf *self, const YutTerms *terms)
{
  YutRuleSet *nearest = NULL;
  guint fewest = G_MAXUINT;

  for (guint i = YUT_N_PRESETS; i < count_sets (self); i++)
    {
      const YutTerms *own = yut_rule_set_get_own_terms (yut_list_peek (self->sets, i));

      if (own->rules.preset == terms->rules.preset && count_differences (own, terms) < fewest)
        {
          nearest = yut_list_peek (self->sets, i);
          fewest = count_differences (own, terms);
        }
    }

  return nearest;
}

/* Earlier releases stored the last game's terms, but not whose they were. Terms that are not the
 * changed preset's can only have come from a kept set. */
static YutRuleSet *
adopt_last_terms (YutShelf *self, const YutTerms *terms)
{
  YutRuleSet *preset = yut_shelf_get_preset (self, terms->rules.preset);
  YutRuleSet *kept = find_nearest_kept (self, terms);
  YutRuleSet *owner = yut_rule_set_has_changes (preset) ? kept : preset;

  if (owner == NULL || yut_terms_equal (yut_rule_set_get_terms (preset), terms))
    return preset;
  if (kept != NULL && yut_terms_equal (yut_rule_set_get_own_terms (kept), terms))
    return kept;

  yut_rule_set_change (owner, terms);
  return owner;
}

/* The chosen set comes first, since two sets can have the same terms. */
static YutRuleSet *
find_by_terms (YutShelf *self,
               const YutSetup *setup,
               const YutTerms *(*get_terms) (YutRuleSet *set))
{
  YutRuleSet *set = self->chosen;

  for (guint i = 0; set != NULL && !yut_terms_are_those_of (get_terms (set), setup); i++)
    set = yut_list_peek (self->sets, i);

  return set;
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
  for (guint i = 0; i < YUT_N_PRESETS; i++)
    {
      g_autoptr (YutRuleSet) set = yut_rule_set_new_for_preset (yut_presets_as_offered[i]);

      g_list_store_append (self->sets, set);
    }

  self->chosen = yut_list_peek (self->sets, 0);
}

YutShelf *
yut_shelf_new (GSettings *settings, const YutTerms *last)
{
  YutShelf *self = g_object_new (YUT_TYPE_SHELF, NULL);

  self->settings = g_object_ref (settings);
  yut_shelf_store_read (settings, self->sets);
  self->chosen = yut_shelf_store_read_chosen (settings, self->sets);
  if (self->chosen == NULL)
    self->chosen = adopt_last_terms (self, last);
  yut_shelf_make_names_unique (self);
  g_list_store_sort (self->sets, compare_sets, NULL);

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
  for (guint i = 0; i < count_sets (self); i++)
    if (yut_name_equal (yut_rule_set_get_name (yut_list_peek (self->sets, i)), name))
      return yut_list_peek (self->sets, i);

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
yut_shelf_keep (YutShelf *self, const char *name)
{
  YutRuleSet *source = self->chosen;
  YutTerms terms = *yut_rule_set_get_terms (source);
  YutRuleSet *set = yut_shelf_find (self, name);

  if (set == NULL || yut_rule_set_is_preset (set))
    {
      g_autoptr (YutRuleSet) added = yut_rule_set_new (name, &terms);

      make_name_unique (self, added);
      g_list_store_insert_sorted (self->sets, added, compare_sets, NULL);
      set = added;
    }

  yut_rule_set_replace (set, &terms);
  self->chosen = set;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CHOSEN]);
  yut_rule_set_drop_changes (source);
  yut_shelf_remember (self);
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
  yut_shelf_remember (self);
}

void
yut_shelf_put_back (YutShelf *self, YutRuleSet *set)
{
  make_name_unique (self, set);
  g_list_store_insert_sorted (self->sets, set, compare_sets, NULL);
  yut_shelf_remember (self);
}

void
yut_shelf_make_names_unique (YutShelf *self)
{
  for (guint i = YUT_N_PRESETS; i < count_sets (self); i++)
    make_name_unique (self, yut_list_peek (self->sets, i));
}

void
yut_shelf_remember (YutShelf *self)
{
  yut_shelf_store_write (self->settings, self->sets, self->chosen);
}

char *
yut_shelf_dup_kept_title (YutShelf *self, const YutSetup *setup)
{
  YutRuleSet *same = find_by_terms (self, setup, yut_rule_set_get_own_terms);
  YutRuleSet *set = same != NULL ? same : find_by_terms (self, setup, yut_rule_set_get_terms);

  if (set == NULL || yut_rule_set_is_preset (set))
    return NULL;

  return same != NULL ? yut_rule_set_dup_label (set) : yut_rule_set_dup_title (set);
}

char *
yut_shelf_dup_title (YutShelf *self, const YutSetup *setup)
{
  char *kept = yut_shelf_dup_kept_title (self, setup);

  return kept != NULL ? kept : yut_words_rules (&setup->rules);
}
