#include "yut-turn-order.h"

#include <glib/gi18n.h>

#include "yut-names.h"
#include "yut-prompt-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

struct _YutTurnOrder
{
  GObject parent_instance;

  GSettings *settings;
  gboolean is_shown;
  char *names;
  /* Everyone in the order of their turns, which is that of their numbers. */
  YutSetup table;
  guint count;
  guint turn;
  gboolean is_over;
};

G_DEFINE_FINAL_TYPE (YutTurnOrder, yut_turn_order, G_TYPE_OBJECT)

enum
{
  PROP_SHOWN = 1,
  PROP_NAMES,
  PROP_PROMPT,
  PROP_NEXT,
  PROP_FACE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
publish (YutTurnOrder *self)
{
  YUT_NOTIFY_CHANGES (self, PROP_PROMPT, PROP_NEXT, PROP_FACE);
}

/* Where there are fewer than two names, colours stand in. */
static void
seat (YutTurnOrder *self)
{
  g_auto (GStrv) names = yut_names_split (self->names);

  yut_setup_clear (&self->table);
  self->count = CLAMP (g_strv_length (names), 2, YUT_MAX_PLAYERS);
  self->table = (YutSetup){ .n_sides = 2 };
  for (guint player = 0; player < self->count; player++)
    {
      self->table.team_sizes[player % self->table.n_sides]++;
      if (player < g_strv_length (names))
        yut_setup_set_name (&self->table, player, names[player]);
    }

  if (self->turn >= self->count)
    self->turn = 0;
  publish (self);
}

static void
yut_turn_order_finalize (GObject *object)
{
  YutTurnOrder *self = YUT_TURN_ORDER (object);

  g_object_unref (self->settings);
  g_free (self->names);
  yut_setup_clear (&self->table);

  G_OBJECT_CLASS (yut_turn_order_parent_class)->finalize (object);
}

static void
yut_turn_order_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const YutTurnOrder *self = YUT_TURN_ORDER (object);
  g_autofree char *name = yut_words_player (&self->table, self->turn);
  g_autofree char *next = yut_words_player (&self->table, (self->turn + 1) % self->count);

  switch (id)
    {
    case PROP_SHOWN:
      g_value_set_boolean (value, self->is_shown);
      break;
    case PROP_NAMES:
      g_value_set_string (value, self->names);
      break;
    case PROP_PROMPT:
      g_value_take_string (value, self->is_over
                                      ? yut_sentence (_ ("%1$s has thrown. Next: %2$s"), name, next)
                                      : yut_sentence (_ ("%s’s turn!"), name));
      break;
    case PROP_NEXT:
      g_value_take_string (value, yut_narrate_next (&self->table, (self->turn + 1) % self->count));
      break;
    case PROP_FACE:
      g_value_set_uint (value, yut_cast_for_setup (self->settings, &self->table).faces[self->turn]);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_turn_order_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutTurnOrder *self = YUT_TURN_ORDER (object);

  switch (id)
    {
    case PROP_SHOWN:
      yut_set_boolean (self, pspec, &self->is_shown, g_value_get_boolean (value));
      break;
    case PROP_NAMES:
      if (yut_set_text (self, pspec, &self->names, g_value_get_string (value)))
        seat (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_turn_order_class_init (YutTurnOrderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_turn_order_finalize;
  object_class->get_property = yut_turn_order_get_property;
  object_class->set_property = yut_turn_order_set_property;

  properties[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_NAMES] = g_param_spec_string ("names", NULL, NULL, NULL, YUT_PARAM_READWRITE);
  properties[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_NEXT] = g_param_spec_string ("next", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FACE] = g_param_spec_uint ("face", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_turn_order_init (YutTurnOrder *self)
{
}

YutTurnOrder *
yut_turn_order_new (GSettings *settings)
{
  YutTurnOrder *self = g_object_new (YUT_TYPE_TURN_ORDER, NULL);

  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "sticks-only-players", self, "names", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "sticks-only-turns", self, "shown", G_SETTINGS_BIND_DEFAULT);

  return self;
}

void
yut_turn_order_set_over (YutTurnOrder *self, gboolean is_over)
{
  self->is_over = is_over;
  publish (self);
}

void
yut_turn_order_suggest (YutTurnOrder *self, const YutSetup *setup)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_setup_has_player (setup, player) && setup->kinds[player] == YUT_PLAYER_PERSON
        && setup->names[player] != NULL)
      g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", setup->names[player]);
  if (self->names == NULL || *self->names == '\0')
    g_object_set (self, "names", names->str, NULL);
}

void
yut_turn_order_advance (YutTurnOrder *self)
{
  self->is_over = FALSE;
  self->turn = self->is_shown ? (self->turn + 1) % self->count : 0;
  publish (self);
}

char *
yut_turn_order_dup_name (YutTurnOrder *self, guint turns)
{
  return self->is_shown ? yut_words_player (&self->table, (self->turn + turns) % self->count)
                        : NULL;
}
