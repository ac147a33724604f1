#include "yut-loose-sticks.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-settings.h"
#include "yut-shelf-store.h"
#include "yut-words.h"

#define NAK_PERCENT 5
#define RULES_KEY "sticks-only-rules"

struct _YutLooseSticks
{
  GObject parent_instance;

  GSettings *settings;
  YutShelf *shelf;
  YutTurnOrder *order;
  gboolean has_backdo;
  gboolean has_nak;
  /* NULL while its own two settings count. */
  char *kept_name;
  YutRules rules;
  guint64 seed;
  guint n_thrown;
  /* By whoever has the turn. */
  gboolean has_thrown;
  YutThrow result;
  GListStore *throws;
  gboolean is_in_air;
  gboolean is_owed;
};

G_DEFINE_FINAL_TYPE (YutLooseSticks, yut_loose_sticks, G_TYPE_OBJECT)

enum
{
  PROP_BACKDO = 1,
  PROP_NAK,
  PROP_RULES,
  PROP_KEPT_NAME,
  PROP_ORDER,
  PROP_INVITATION,
  PROP_THROWS,
  PROP_CAN_CAPTURE,
  PROP_HEADING,
  PROP_ADVICE,
  PROP_SPEECH,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
shows_result (const YutLooseSticks *self)
{
  return self->has_thrown && !self->is_in_air;
}

static gboolean
can_capture (YutLooseSticks *self)
{
  return shows_result (self) && !self->is_owed
         && yut_thrown_get_result (yut_list_peek (self->throws, 0)) != YUT_THROW_NAK;
}

static const char *
get_heading (const YutLooseSticks *self)
{
  if (!self->has_thrown)
    return _ ("Throw the sticks");

  return self->is_in_air ? "…" : yut_words_throw_heading (self->result);
}

static const char *
get_advice (const YutLooseSticks *self)
{
  if (!self->has_thrown)
    return _ ("Press the mat or Space, or flick the sticks.");
  if (self->is_in_air)
    return "";
  if (self->is_owed && !yut_throw_earns_another (self->result))
    return _ ("A capture earns one more throw.");

  return yut_words_throw_meaning (self->result);
}

static char *
dup_speech (YutLooseSticks *self)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->throws));
  g_autoptr (GString) latest = g_string_new (NULL);

  if (count == 0 || self->is_in_air)
    return g_strdup ("");

  yut_sentences_append (latest, yut_words_throw (self->result));
  yut_sentences_append (latest, get_advice (self));
  if (count == 1)
    return g_strdup (latest->str);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (
        names, i > 0 ? ", %s" : "%s",
        yut_words_throw (yut_thrown_get_result (yut_list_peek (self->throws, i))));

  /* Translators: a sentence about the last throw, and a list of throws. */
  return yut_sentence (_ ("%1$s This turn: %2$s."), latest->str, names->str);
}

static char *
dup_invitation (YutLooseSticks *self)
{
  g_autofree char *name = yut_turn_order_dup_name (self->order, self->has_thrown ? 1 : 0);

  if (self->is_in_air)
    return NULL;
  if (self->is_owed)
    return g_strdup (C_ ("mat", "Throw Again"));

  /* Translators: %s is the player whose turn the next throw begins. */
  return name != NULL ? yut_sentence (C_ ("mat", "%s, Throw!"), name)
                      : g_strdup (C_ ("mat", "Throw"));
}

static void
publish (YutLooseSticks *self)
{
  YUT_NOTIFY_CHANGES (self, PROP_CAN_CAPTURE, PROP_HEADING, PROP_ADVICE, PROP_SPEECH,
                      PROP_INVITATION);
}

/* Kept rules that have since been renamed or deleted count as they were when they were chosen. */
static void
update_rules (YutLooseSticks *self)
{
  g_autoptr (GVariant) stored = NULL;
  YutRuleSet *set;
  YutTerms terms;

  g_free (self->kept_name);
  g_settings_get (self->settings, RULES_KEY, "(s@(sus))", &self->kept_name, &stored);
  set = yut_shelf_find (self->shelf, self->kept_name);
  if (*self->kept_name == '\0' || !yut_terms_read (stored, &terms))
    {
      g_clear_pointer (&self->kept_name, g_free);
      self->rules = yut_rules_for_preset (YUT_PRESET_FAMILY);
      self->rules.backdo = self->has_backdo;
      self->rules.nak_percent = self->has_nak ? NAK_PERCENT : 0;
    }
  else
    self->rules = set != NULL ? yut_rule_set_get_own_terms (set)->rules : terms.rules;

  YUT_NOTIFY_CHANGES (self, PROP_RULES, PROP_KEPT_NAME);
}

static void
yut_loose_sticks_finalize (GObject *object)
{
  YutLooseSticks *self = YUT_LOOSE_STICKS (object);

  g_object_unref (self->throws);
  g_object_unref (self->settings);
  g_object_unref (self->shelf);
  g_object_unref (self->order);
  g_free (self->kept_name);

  G_OBJECT_CLASS (yut_loose_sticks_parent_class)->finalize (object);
}

static void
yut_loose_sticks_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutLooseSticks *self = YUT_LOOSE_STICKS (object);

  switch (id)
    {
    case PROP_BACKDO:
      g_value_set_boolean (value, self->has_backdo);
      break;
    case PROP_NAK:
      g_value_set_boolean (value, self->has_nak);
      break;
    case PROP_RULES:
      g_value_set_boxed (value, &self->rules);
      break;
    case PROP_KEPT_NAME:
      g_value_set_string (value, self->kept_name);
      break;
    case PROP_ORDER:
      g_value_set_object (value, self->order);
      break;
    case PROP_INVITATION:
      g_value_take_string (value, dup_invitation (self));
      break;
    case PROP_THROWS:
      g_value_set_object (value, self->throws);
      break;
    case PROP_CAN_CAPTURE:
      g_value_set_boolean (value, can_capture (self));
      break;
    case PROP_HEADING:
      g_value_set_string (value, get_heading (self));
      break;
    case PROP_ADVICE:
      g_value_set_string (value, get_advice (self));
      break;
    case PROP_SPEECH:
      g_value_take_string (value, dup_speech (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_loose_sticks_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutLooseSticks *self = YUT_LOOSE_STICKS (object);

  switch (id)
    {
    case PROP_BACKDO:
      yut_set_boolean (self, pspec, &self->has_backdo, g_value_get_boolean (value));
      break;
    case PROP_NAK:
      yut_set_boolean (self, pspec, &self->has_nak, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  update_rules (self);
}

static void
yut_loose_sticks_class_init (YutLooseSticksClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_loose_sticks_finalize;
  object_class->get_property = yut_loose_sticks_get_property;
  object_class->set_property = yut_loose_sticks_set_property;

  properties[PROP_BACKDO] = g_param_spec_boolean ("backdo", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_NAK] = g_param_spec_boolean ("nak", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_RULES] = g_param_spec_boxed ("rules", NULL, NULL, YUT_TYPE_RULES, YUT_PARAM_READ);
  properties[PROP_KEPT_NAME] = g_param_spec_string ("kept-name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_ORDER] =
      g_param_spec_object ("order", NULL, NULL, YUT_TYPE_TURN_ORDER, YUT_PARAM_READ);
  properties[PROP_INVITATION] =
      g_param_spec_string ("invitation", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_THROWS] =
      g_param_spec_object ("throws", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_CAN_CAPTURE] =
      g_param_spec_boolean ("can-capture", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_ADVICE] = g_param_spec_string ("advice", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_SPEECH] = g_param_spec_string ("speech", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_loose_sticks_init (YutLooseSticks *self)
{
  self->throws = g_list_store_new (YUT_TYPE_THROWN);
}

YutLooseSticks *
yut_loose_sticks_new (GSettings *settings, YutShelf *shelf, guint64 seed)
{
  YutLooseSticks *self = g_object_new (YUT_TYPE_LOOSE_STICKS, NULL);

  self->settings = g_object_ref (settings);
  self->shelf = g_object_ref (shelf);
  self->order = yut_turn_order_new (settings);
  self->seed = seed;
  g_signal_connect_object (settings, "changed::kept-rules", G_CALLBACK (update_rules), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->order, "notify", G_CALLBACK (publish), self, G_CONNECT_SWAPPED);
  g_settings_bind (settings, "sticks-only-backdo", self, "backdo", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "sticks-only-nak", self, "nak", G_SETTINGS_BIND_DEFAULT);

  return self;
}

GListModel *
yut_loose_sticks_get_throws (YutLooseSticks *self)
{
  return G_LIST_MODEL (self->throws);
}

YutFall
yut_loose_sticks_throw (YutLooseSticks *self)
{
  guint variant = (guint) (self->seed % G_MAXUINT16) + self->n_thrown + 1;

  if (self->has_thrown && !self->is_owed)
    yut_loose_sticks_pass (self);
  self->has_thrown = TRUE;
  self->result = yut_throw_from_seed (&self->rules, self->seed, self->n_thrown++);
  self->is_in_air = TRUE;
  publish (self);

  return (YutFall){ .sticks = yut_sticks_showing (self->result, &self->rules, variant),
                    .is_nak = self->result == YUT_THROW_NAK,
                    .scatter = variant };
}

YutReaction
yut_loose_sticks_land (YutLooseSticks *self)
{
  g_autoptr (YutThrown) thrown = yut_thrown_new (self->result);
  guint n_big = 0;

  g_return_val_if_fail (self->is_in_air, (YutReaction){ 0 });

  for (guint i = 0; yut_list_peek (self->throws, i) != NULL; i++)
    n_big = yut_throw_earns_another (yut_thrown_get_result (yut_list_peek (self->throws, i)))
                ? n_big + 1
                : 0;
  self->is_in_air = FALSE;
  self->is_owed = yut_throw_earns_another (self->result);
  g_list_store_append (self->throws, thrown);
  yut_turn_order_set_over (self->order, !self->is_owed);
  publish (self);

  return yut_reaction_for_throw (&(YutEvent){ .kind = YUT_EVENT_THROW, .result = self->result },
                                 n_big);
}

void
yut_loose_sticks_capture (YutLooseSticks *self)
{
  if (!can_capture (self))
    return;

  self->is_owed = TRUE;
  yut_turn_order_set_over (self->order, FALSE);
  publish (self);
}

void
yut_loose_sticks_pass (YutLooseSticks *self)
{
  g_return_if_fail (!self->is_in_air);

  self->has_thrown = self->is_owed = FALSE;
  g_list_store_remove_all (self->throws);
  yut_turn_order_advance (self->order);
  publish (self);
}

YutTurnOrder *
yut_loose_sticks_get_order (YutLooseSticks *self)
{
  return self->order;
}

void
yut_loose_sticks_follow (YutLooseSticks *self, YutRuleSet *set)
{
  if (set == NULL)
    g_settings_reset (self->settings, RULES_KEY);
  else
    yut_settings_update (self->settings, RULES_KEY,
                         g_variant_new ("(s@(sus))", yut_rule_set_get_name (set),
                                        yut_terms_write (yut_rule_set_get_own_terms (set))));
  update_rules (self);
}
