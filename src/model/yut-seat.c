#include "yut-seat.h"

#include "yut-words.h"

struct _YutSeat
{
  GObject parent_instance;

  guint index;
  char *name;
  YutPlayerKind kind;
  /* With no names in it. */
  YutSetup seating;
};

G_DEFINE_FINAL_TYPE (YutSeat, yut_seat, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_KIND,
  PROP_DEFAULT_NAME,
  PROP_SIDE,
  PROP_HORSES,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_name (YutSeat *self, const char *name)
{
  if (name == NULL)
    name = "";
  if (g_strcmp0 (self->name, name) == 0)
    return;

  g_free (self->name);
  self->name = g_strdup (name);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

static void
yut_seat_finalize (GObject *object)
{
  YutSeat *self = YUT_SEAT (object);

  g_free (self->name);

  G_OBJECT_CLASS (yut_seat_parent_class)->finalize (object);
}

static void
yut_seat_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutSeat *self = YUT_SEAT (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_KIND:
      g_value_set_uint (value, self->kind);
      break;
    case PROP_DEFAULT_NAME:
      g_value_take_string (value, yut_words_default_name (&self->seating, self->index));
      break;
    case PROP_SIDE:
      g_value_set_int (value, (int) (self->index % self->seating.n_sides));
      break;
    case PROP_HORSES:
      g_value_set_boolean (value, yut_words_say_horses (&self->seating.rules));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_seat_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutSeat *self = YUT_SEAT (object);

  switch (id)
    {
    case PROP_NAME:
      set_name (self, g_value_get_string (value));
      break;
    case PROP_KIND:
      yut_set_uint (self, pspec, &self->kind, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_seat_class_init (YutSeatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_seat_finalize;
  object_class->get_property = yut_seat_get_property;
  object_class->set_property = yut_seat_set_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, YUT_PARAM_READWRITE);
  properties[PROP_KIND] =
      g_param_spec_uint ("kind", NULL, NULL, 0, YUT_N_PLAYER_KINDS - 1, 0, YUT_PARAM_READWRITE);
  properties[PROP_DEFAULT_NAME] =
      g_param_spec_string ("default-name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_SIDE] = g_param_spec_int ("side", NULL, NULL, -1, G_MAXINT, -1, YUT_PARAM_READ);
  properties[PROP_HORSES] = g_param_spec_boolean ("horses", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_seat_init (YutSeat *self)
{
  self->name = g_strdup ("");
  self->seating.n_sides = YUT_MAX_SIDES;
}

YutSeat *
yut_seat_new (guint index)
{
  YutSeat *self = g_object_new (YUT_TYPE_SEAT, NULL);

  self->index = index;

  return self;
}

void
yut_seat_read_player (YutSeat *self, const YutSetup *setup)
{
  g_object_set (self, "name", setup->names[self->index], "kind", setup->kinds[self->index], NULL);
}

void
yut_seat_read_seating (YutSeat *self, const YutSetup *setup)
{
  self->seating = (YutSetup){ .rules = setup->rules, .n_sides = setup->n_sides };
  yut_notify_range (self, properties, PROP_DEFAULT_NAME, PROP_HORSES);
}

void
yut_seat_write_player (YutSeat *self, YutSetup *setup)
{
  yut_setup_set_name (setup, self->index, self->name);
  setup->kinds[self->index] = self->kind;
}
