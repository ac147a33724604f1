#include "yut-hand.h"

#include "yut-cast.h"
#include "yut-settings.h"

#define EXCUSED_KEY "excused"
#define FULL_MILLISECONDS 1500.0

struct _YutHand
{
  GObject parent_instance;

  YutGame *game;
  GSettings *settings;
  gboolean is_due;
  gboolean is_winding;
};

G_DEFINE_FINAL_TYPE (YutHand, yut_hand, G_TYPE_OBJECT)

enum
{
  PROP_DUE = 1,
  PROP_WINDING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
update (YutHand *self)
{
  const YutRecord *record = yut_game_get_record (self->game);

  yut_hand_put_down (self);
  yut_set_boolean (self, properties[PROP_DUE], &self->is_due,
                   yut_game_get_awaits (self->game) == YUT_AWAITS_THROW
                       && g_settings_get_boolean (self->settings, YUT_BY_HAND_KEY)
                       && !yut_hand_is_excused (self->settings, yut_record_get_setup (record),
                                                yut_record_get_player (record)));
}

static void
yut_hand_finalize (GObject *object)
{
  YutHand *self = YUT_HAND (object);

  g_object_unref (self->game);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (yut_hand_parent_class)->finalize (object);
}

static void
yut_hand_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const YutHand *self = YUT_HAND (object);

  switch (id)
    {
    case PROP_DUE:
      g_value_set_boolean (value, self->is_due);
      break;
    case PROP_WINDING:
      g_value_set_boolean (value, self->is_winding);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_hand_class_init (YutHandClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_hand_finalize;
  object_class->get_property = yut_hand_get_property;

  properties[PROP_DUE] = g_param_spec_boolean ("due", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_WINDING] = g_param_spec_boolean ("winding", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_hand_init (YutHand *self)
{
}

YutHand *
yut_hand_new (YutGame *game, GSettings *settings)
{
  YutHand *self = g_object_new (YUT_TYPE_HAND, NULL);

  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (game, "settled", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "played", G_CALLBACK (yut_hand_put_down), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::running", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::" YUT_BY_HAND_KEY, G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);

  return self;
}

gboolean
yut_hand_is_due (YutHand *self)
{
  return self->is_due;
}

gboolean
yut_hand_is_winding (YutHand *self)
{
  return self->is_winding;
}

gboolean
yut_hand_wind_up (YutHand *self)
{
  return self->is_due && !yut_game_is_showing (self->game)
         && yut_set_boolean (self, properties[PROP_WINDING], &self->is_winding, TRUE);
}

void
yut_hand_let_go (YutHand *self, double strength)
{
  if (self->is_winding)
    (strength >= YUT_TOO_HARD ? yut_game_throw_too_hard : yut_game_throw) (self->game);
}

void
yut_hand_put_down (YutHand *self)
{
  yut_set_boolean (self, properties[PROP_WINDING], &self->is_winding, FALSE);
}

double
yut_hand_find_strength (gint64 milliseconds_held)
{
  return CLAMP ((double) milliseconds_held / FULL_MILLISECONDS, 0, 1);
}

gboolean
yut_hand_is_excused (GSettings *settings, const YutSetup *setup, guint player)
{
  g_auto (GStrv) excused = g_settings_get_strv (settings, EXCUSED_KEY);
  g_autofree char *key = yut_cast_dup_key (setup, player);

  return g_strv_contains ((const char *const *) excused, key);
}

void
yut_hand_excuse (GSettings *settings, const YutSetup *setup, guint player, gboolean is_excused)
{
  g_autofree char *key = yut_cast_dup_key (setup, player);

  (is_excused ? yut_settings_add_word : yut_settings_remove_word) (settings, EXCUSED_KEY, key);
}
