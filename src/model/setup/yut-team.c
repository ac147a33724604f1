#include "yut-team.h"

#include "yut-name.h"
#include "yut-words.h"

struct _YutTeam
{
  GObject parent_instance;

  guint side;
  char *name;
  GListStore *members;
  /* As it was chosen, and whether that was fewer than the usual number. */
  guint own_pieces;
  gboolean has_head_start;
  guint usual_pieces;
};

G_DEFINE_FINAL_TYPE (YutTeam, yut_team, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_PIECES,
  PROP_DEFAULT_NAME,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
name_side (const YutTeam *self, const char *name)
{
  g_auto (YutSetup) table = { .n_sides = YUT_MAX_SIDES, .team_sizes = { 2, 2, 2, 2 } };
  g_autofree char *trimmed = yut_name_dup_trimmed (name);

  yut_setup_set_team_name (&table, self->side, trimmed);

  return yut_words_side (&table, self->side);
}

static guint
count_pieces (const YutTeam *self)
{
  if (self->own_pieces == 0)
    return self->usual_pieces;

  return self->has_head_start
             ? MAX (MIN (self->own_pieces, self->usual_pieces - 1), 1)
             : MIN (MAX (self->own_pieces, self->usual_pieces + 1), YUT_MAX_PIECES);
}

static void
notify_pieces (YutTeam *self, guint before)
{
  if (count_pieces (self) != before)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PIECES]);
}

static void
yut_team_finalize (GObject *object)
{
  YutTeam *self = YUT_TEAM (object);

  g_free (self->name);
  g_object_unref (self->members);

  G_OBJECT_CLASS (yut_team_parent_class)->finalize (object);
}

static void
yut_team_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const YutTeam *self = YUT_TEAM (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_PIECES:
      g_value_set_uint (value, count_pieces (self));
      break;
    case PROP_DEFAULT_NAME:
      g_value_take_string (value, name_side (self, ""));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_team_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutTeam *self = YUT_TEAM (object);

  switch (id)
    {
    case PROP_NAME:
      yut_set_text (self, pspec, &self->name, g_value_get_string (value));
      break;
    case PROP_PIECES:
      if (g_value_get_uint (value) != count_pieces (self))
        yut_team_set_own_pieces (self, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_team_class_init (YutTeamClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_team_finalize;
  object_class->get_property = yut_team_get_property;
  object_class->set_property = yut_team_set_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, YUT_PARAM_READWRITE);
  properties[PROP_PIECES] = g_param_spec_uint ("pieces", NULL, NULL, 1, YUT_MAX_PIECES,
                                               YUT_MAX_PIECES, YUT_PARAM_READWRITE);
  properties[PROP_DEFAULT_NAME] =
      g_param_spec_string ("default-name", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_team_init (YutTeam *self)
{
  self->name = g_strdup ("");
  self->members = g_list_store_new (YUT_TYPE_MEMBER);
  self->usual_pieces = YUT_MAX_PIECES;
}

YutTeam *
yut_team_new (guint side)
{
  YutTeam *self = g_object_new (YUT_TYPE_TEAM, NULL);

  self->side = side;

  return self;
}

guint
yut_team_get_side (YutTeam *self)
{
  return self->side;
}

const char *
yut_team_get_name (YutTeam *self)
{
  return self->name;
}

char *
yut_team_dup_label (YutTeam *self)
{
  return name_side (self, self->name);
}

GListStore *
yut_team_get_members (YutTeam *self)
{
  return self->members;
}

guint
yut_team_get_size (YutTeam *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->members));
}

guint
yut_team_get_own_pieces (YutTeam *self)
{
  return count_pieces (self) != self->usual_pieces ? count_pieces (self) : 0;
}

void
yut_team_set_own_pieces (YutTeam *self, guint n_pieces)
{
  guint before = count_pieces (self);

  self->own_pieces = n_pieces != self->usual_pieces ? n_pieces : 0;
  self->has_head_start = n_pieces < self->usual_pieces;
  notify_pieces (self, before);
}

void
yut_team_set_usual_pieces (YutTeam *self, guint n_pieces)
{
  guint before = count_pieces (self);

  self->usual_pieces = n_pieces;
  notify_pieces (self, before);
}
