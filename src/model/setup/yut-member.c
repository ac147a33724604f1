#include "yut-member.h"

#include "yut-name.h"
#include "yut-words.h"

const YutPlayerKind yut_kinds_as_offered[YUT_N_OFFERED_KINDS] = {
  YUT_PLAYER_PERSON, YUT_PLAYER_BEGINNER, YUT_PLAYER_CASUAL, YUT_PLAYER_STRONG, YUT_PLAYER_MASTER,
};

struct _YutMember
{
  GObject parent_instance;

  char *name;
  YutPlayerKind kind;
  guint side;
  guint rank;
  guint team_size;
};

G_DEFINE_FINAL_TYPE (YutMember, yut_member, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_KIND,
  PROP_DEFAULT_NAME,
  PROP_SIDE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
name_place (const YutMember *self, char *name)
{
  YutSetup table = { .n_sides = YUT_MAX_SIDES };
  guint player = yut_setup_player (&table, self->side, self->rank);

  table.team_sizes[self->side] = self->team_size;
  table.names[player] = name;

  return yut_words_player (&table, player);
}

static void
yut_member_finalize (GObject *object)
{
  g_free (YUT_MEMBER (object)->name);

  G_OBJECT_CLASS (yut_member_parent_class)->finalize (object);
}

static void
yut_member_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const YutMember *self = YUT_MEMBER (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_KIND:
      g_value_set_uint (value, self->kind);
      break;
    case PROP_DEFAULT_NAME:
      g_value_take_string (value, name_place (self, NULL));
      break;
    case PROP_SIDE:
      g_value_set_int (value, (int) self->side);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_member_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutMember *self = YUT_MEMBER (object);

  switch (id)
    {
    case PROP_NAME:
      yut_set_text (self, pspec, &self->name, g_value_get_string (value));
      break;
    case PROP_KIND:
      yut_set_uint (self, pspec, &self->kind, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_member_class_init (YutMemberClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_member_finalize;
  object_class->get_property = yut_member_get_property;
  object_class->set_property = yut_member_set_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, YUT_PARAM_READWRITE);
  properties[PROP_KIND] =
      g_param_spec_uint ("kind", NULL, NULL, 0, YUT_N_PLAYER_KINDS - 1, 0, YUT_PARAM_READWRITE);
  properties[PROP_DEFAULT_NAME] =
      g_param_spec_string ("default-name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_SIDE] =
      g_param_spec_int ("side", NULL, NULL, 0, YUT_MAX_SIDES - 1, 0, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_member_init (YutMember *self)
{
  self->name = g_strdup ("");
}

YutMember *
yut_member_new (const char *name, YutPlayerKind kind)
{
  return g_object_new (YUT_TYPE_MEMBER, "name", name, "kind", kind, NULL);
}

const char *
yut_member_get_name (YutMember *self)
{
  return self->name;
}

YutPlayerKind
yut_member_get_kind (YutMember *self)
{
  return self->kind;
}

guint
yut_member_get_side (YutMember *self)
{
  return self->side;
}

guint
yut_member_get_rank (YutMember *self)
{
  return self->rank;
}

char *
yut_member_dup_label (YutMember *self)
{
  return name_place (self, yut_member_has_name (self) ? self->name : NULL);
}

gboolean
yut_member_has_name (YutMember *self)
{
  return !yut_name_is_blank (self->name);
}

gboolean
yut_member_is_vacant (YutMember *self)
{
  return self->kind == YUT_PLAYER_PERSON && !yut_member_has_name (self);
}

void
yut_member_set_place (YutMember *self, guint side, guint rank, guint team_size)
{
  if (self->side == side && self->rank == rank && self->team_size == team_size)
    return;

  self->side = side;
  self->rank = rank;
  self->team_size = team_size;
  YUT_NOTIFY_CHANGES (self, PROP_DEFAULT_NAME, PROP_SIDE);
}
