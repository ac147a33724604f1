#include "yut-rule-set.h"

#include <glib/gi18n.h>

#include "yut-name.h"
#include "yut-words.h"

struct _YutRuleSet
{
  GObject parent_instance;

  /* NULL for a preset. */
  char *name;
  YutTerms own;
  YutTerms terms;
};

G_DEFINE_FINAL_TYPE (YutRuleSet, yut_rule_set, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_SUMMARY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

YutTerms
yut_terms_of_setup (const YutSetup *setup)
{
  YutTerms terms = { setup->rules, setup->n_pieces, setup->shape };

  terms.rules.teams = FALSE;
  if (setup->n_pieces == yut_rules_usual_pieces (&setup->rules, setup->n_sides))
    terms.n_pieces = 0;

  return terms;
}

gboolean
yut_terms_equal (const YutTerms *a, const YutTerms *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

void
yut_terms_apply (const YutTerms *terms, YutSetup *setup)
{
  yut_setup_set_rules (setup, &terms->rules);
  setup->shape = terms->shape;
  setup->n_pieces = terms->n_pieces > 0 ? terms->n_pieces
                                        : yut_rules_usual_pieces (&setup->rules, setup->n_sides);
}

gboolean
yut_terms_are_those_of (const YutTerms *terms, const YutSetup *setup)
{
  YutSetup table = *setup;

  yut_terms_apply (terms, &table);

  return memcmp (&table.rules, &setup->rules, sizeof table.rules) == 0
         && table.n_pieces == setup->n_pieces && table.shape == setup->shape;
}

static char *
summarize (YutRuleSet *self)
{
  if (yut_rule_set_has_changes (self))
    return g_strdup (_ ("With your changes in House Rules"));
  if (yut_rule_set_is_preset (self))
    return g_strdup (_ (yut_preset_info (self->own.rules.preset)->summary));

  /* Translators: %s is a rule set, such as Classic. */
  return g_strdup_printf (_ ("Your own rules, based on %s"),
                          yut_words_preset (self->own.rules.preset));
}

static void
yut_rule_set_finalize (GObject *object)
{
  g_free (YUT_RULE_SET (object)->name);

  G_OBJECT_CLASS (yut_rule_set_parent_class)->finalize (object);
}

static void
yut_rule_set_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutRuleSet *self = YUT_RULE_SET (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_take_string (value, yut_rule_set_dup_label (self));
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, summarize (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_rule_set_class_init (YutRuleSetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_rule_set_finalize;
  object_class->get_property = yut_rule_set_get_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_rule_set_init (YutRuleSet *self)
{
}

YutRuleSet *
yut_rule_set_new_for_preset (YutPreset preset)
{
  const YutPresetInfo *info = yut_preset_info (preset);

  return yut_rule_set_new (NULL, &(YutTerms){ .rules = info->rules, .shape = info->shape });
}

YutRuleSet *
yut_rule_set_new (const char *name, const YutTerms *terms)
{
  YutRuleSet *self = g_object_new (YUT_TYPE_RULE_SET, NULL);

  self->name = g_strdup (name);
  self->own = *terms;
  self->terms = *terms;

  return self;
}

gboolean
yut_rule_set_is_preset (YutRuleSet *self)
{
  return self->name == NULL;
}

const char *
yut_rule_set_get_name (YutRuleSet *self)
{
  return self->name != NULL ? self->name : yut_words_preset (self->own.rules.preset);
}

void
yut_rule_set_set_name (YutRuleSet *self, const char *name)
{
  char *copy = g_strdup (name);

  g_free (self->name);
  self->name = copy;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

char *
yut_rule_set_dup_label (YutRuleSet *self)
{
  return yut_name_dup_isolated (yut_rule_set_get_name (self));
}

char *
yut_rule_set_dup_title (YutRuleSet *self)
{
  g_autofree char *label = yut_rule_set_dup_label (self);

  if (yut_rule_set_is_preset (self))
    return yut_words_rules (&self->terms.rules);

  /* Translators: %s is the name under which house rules are kept. */
  return yut_rule_set_has_changes (self) ? g_strdup_printf (_ ("%s, with Changes"), label)
                                         : g_steal_pointer (&label);
}

const YutTerms *
yut_rule_set_get_own_terms (YutRuleSet *self)
{
  return &self->own;
}

const YutTerms *
yut_rule_set_get_terms (YutRuleSet *self)
{
  return &self->terms;
}

gboolean
yut_rule_set_has_changes (YutRuleSet *self)
{
  return !yut_terms_equal (&self->own, &self->terms);
}

void
yut_rule_set_change (YutRuleSet *self, const YutTerms *terms)
{
  gboolean had_changes = yut_rule_set_has_changes (self);

  self->terms = *terms;
  if (had_changes != yut_rule_set_has_changes (self))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUMMARY]);
}

void
yut_rule_set_drop_changes (YutRuleSet *self)
{
  yut_rule_set_change (self, &self->own);
}

void
yut_rule_set_replace (YutRuleSet *self, const YutTerms *terms)
{
  self->own = *terms;
  self->terms = *terms;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUMMARY]);
}
