#include "yut-lineup.h"

#include "yut-name.h"
#include "yut-text.h"

#define NEW_TEAM_SIZE 2

struct _YutLineup
{
  GObject parent_instance;

  YutTeam *all_teams[YUT_MAX_SIDES];
  GListStore *teams;
  GListStore *singles;
  /* Those for whom the sides have no room. */
  GPtrArray *bench;
  gboolean has_teams;
};

G_DEFINE_FINAL_TYPE (YutLineup, yut_lineup, G_TYPE_OBJECT)

enum
{
  PROP_HAS_TEAMS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static GListStore *
get_members (const YutLineup *self, guint side)
{
  return yut_team_get_members (self->all_teams[side]);
}

static guint
get_size (const YutLineup *self, guint side)
{
  return yut_team_get_size (self->all_teams[side]);
}

static void
emit_changed (YutLineup *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static YutMember *
new_member (YutLineup *self, const char *name, YutPlayerKind kind)
{
  YutMember *member = yut_member_new (name, kind);

  g_signal_connect_object (member, "notify::name", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (member, "notify::kind", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return member;
}

static YutMember *
append_member (YutLineup *self, guint side, const char *name, YutPlayerKind kind)
{
  g_autoptr (YutMember) member = new_member (self, name, kind);

  g_list_store_append (get_members (self, side), member);

  return member;
}

/* Items that stay where they are keep their rows. */
static void
set_items (GListStore *list, gpointer *items, guint count)
{
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (list));
  guint n_kept = 0;

  while (n_kept < MIN (count, n_listed) && yut_list_peek (list, n_kept) == items[n_kept])
    n_kept++;
  if (n_kept < MAX (count, n_listed))
    g_list_store_splice (list, n_kept, n_listed - n_kept, items + n_kept, count - n_kept);
}

/* Ends every change to who is where. */
static void
settle (YutLineup *self)
{
  guint n_sides = yut_lineup_count_sides (self);
  gpointer firsts[YUT_MAX_SIDES] = { NULL };

  for (guint side = 0; side < n_sides; side++)
    {
      if (get_size (self, side) == 0)
        append_member (self, side, NULL, YUT_PLAYER_PERSON);
      for (guint rank = 0; rank < get_size (self, side); rank++)
        yut_member_set_place (yut_list_peek (get_members (self, side), rank), side, rank,
                              get_size (self, side));
      firsts[side] = yut_list_peek (get_members (self, side), 0);
    }

  set_items (self->singles, firsts, self->has_teams ? 0 : n_sides);
  emit_changed (self);
}

/* Each side's first member, then each side's second, and so on. */
static GPtrArray *
list_players (YutLineup *self)
{
  GPtrArray *players = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint rank = 0; rank < YUT_MAX_MEMBERS; rank++)
    for (guint side = 0; side < yut_lineup_count_sides (self); side++)
      if (rank < get_size (self, side))
        g_ptr_array_add (players,
                         g_list_model_get_item (G_LIST_MODEL (get_members (self, side)), rank));

  return players;
}

static void
deal (YutLineup *self, GPtrArray *players, guint n_sides, guint least_size)
{
  while (players->len < n_sides * least_size)
    g_ptr_array_add (players, new_member (self, NULL, YUT_PLAYER_PERSON));

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    {
      gpointer hand[YUT_MAX_MEMBERS] = { NULL };
      guint size = 0;

      for (guint i = side; side < n_sides && i < players->len; i += n_sides)
        hand[size++] = players->pdata[i];
      set_items (get_members (self, side), hand, size);
    }

  set_items (self->teams, (gpointer *) self->all_teams, n_sides);
}

/* The line-up is whole again before anyone hears of it. */
static void
settle_as (YutLineup *self, gboolean has_teams)
{
  g_object_freeze_notify (G_OBJECT (self));
  yut_set_boolean (self, properties[PROP_HAS_TEAMS], &self->has_teams, has_teams);
  settle (self);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
yut_lineup_finalize (GObject *object)
{
  YutLineup *self = YUT_LINEUP (object);

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    g_object_unref (self->all_teams[side]);
  g_object_unref (self->teams);
  g_object_unref (self->singles);
  g_ptr_array_unref (self->bench);

  G_OBJECT_CLASS (yut_lineup_parent_class)->finalize (object);
}

static void
yut_lineup_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HAS_TEAMS)
    g_value_set_boolean (value, YUT_LINEUP (object)->has_teams);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
yut_lineup_class_init (YutLineupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_lineup_finalize;
  object_class->get_property = yut_lineup_get_property;

  properties[PROP_HAS_TEAMS] =
      g_param_spec_boolean ("has-teams", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", YUT_TYPE_LINEUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
yut_lineup_init (YutLineup *self)
{
  self->teams = g_list_store_new (YUT_TYPE_TEAM);
  self->singles = g_list_store_new (YUT_TYPE_MEMBER);
  self->bench = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    {
      self->all_teams[side] = yut_team_new (side);
      g_signal_connect_object (self->all_teams[side], "notify", G_CALLBACK (emit_changed), self,
                               G_CONNECT_SWAPPED);
    }

  yut_lineup_arrange (self, 2, FALSE);
}

YutLineup *
yut_lineup_new (void)
{
  return g_object_new (YUT_TYPE_LINEUP, NULL);
}

static void
read_members (YutLineup *self, const YutSetup *setup, guint side)
{
  guint size = side < setup->n_sides ? yut_setup_count_members (setup, side) : 0;

  g_list_store_remove_all (get_members (self, side));
  for (guint rank = 0; rank < size; rank++)
    append_member (self, side, setup->names[yut_setup_player (setup, side, rank)],
                   setup->kinds[yut_setup_player (setup, side, rank)]);
}

void
yut_lineup_read (YutLineup *self, const YutSetup *setup)
{
  gboolean has_teams = yut_setup_has_teams (setup);

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    {
      g_object_set (self->all_teams[side], "name", setup->team_names[side], NULL);
      yut_team_set_usual_pieces (self->all_teams[side], setup->n_pieces);
      yut_team_set_own_pieces (self->all_teams[side], setup->own_pieces[side]);
      has_teams = has_teams || setup->team_names[side] != NULL;
    }

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    read_members (self, setup, side);
  set_items (self->teams, (gpointer *) self->all_teams, setup->n_sides);
  g_ptr_array_set_size (self->bench, 0);
  settle_as (self, has_teams);
}

void
yut_lineup_write (YutLineup *self, YutSetup *setup)
{
  guint n_sides = yut_lineup_count_sides (self);
  guint sizes[YUT_MAX_SIDES] = { 0 };

  for (guint side = 0; side < n_sides; side++)
    sizes[side] = get_size (self, side);

  yut_setup_clear (setup);
  memset (setup->kinds, 0, sizeof setup->kinds);
  memset (setup->own_pieces, 0, sizeof setup->own_pieces);
  yut_setup_set_team_sizes (setup, n_sides, sizes);

  for (guint side = 0; side < n_sides; side++)
    {
      g_autofree char *team = yut_name_dup_trimmed (yut_team_get_name (self->all_teams[side]));

      setup->own_pieces[side] = yut_team_get_own_pieces (self->all_teams[side]);
      if (self->has_teams)
        yut_setup_set_team_name (setup, side, team);

      for (guint rank = 0; rank < sizes[side]; rank++)
        {
          YutMember *member = yut_list_peek (get_members (self, side), rank);
          guint player = yut_setup_player (setup, side, rank);
          g_autofree char *name = yut_name_dup_trimmed (yut_member_get_name (member));

          setup->kinds[player] = yut_member_get_kind (member);
          yut_setup_set_name (setup, player, name);
        }
    }
}

void
yut_lineup_read_extras (YutLineup *self, GVariant *extras)
{
  g_autoptr (GVariantIter) bench = NULL;
  g_autofree const char **teams = NULL;
  gboolean has_teams;
  const char *kind;
  const char *name;

  g_variant_get (extras, "(b^a&sa(ss))", &has_teams, &teams, &bench);
  for (guint side = 0; side < YUT_MAX_SIDES && teams[side] != NULL; side++)
    g_object_set (self->all_teams[side], "name", teams[side], NULL);
  while (g_variant_iter_next (bench, "(&s&s)", &kind, &name))
    g_ptr_array_add (self->bench,
                     new_member (self, name, MAX (yut_text_find (yut_player_kind_keys, kind), 0)));

  settle_as (self, self->has_teams || has_teams);
}

GVariant *
yut_lineup_write_extras (YutLineup *self)
{
  const char *teams[YUT_MAX_SIDES + 1] = { NULL };
  GVariantBuilder bench;

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    teams[side] = yut_team_get_name (self->all_teams[side]);

  g_variant_builder_init (&bench, G_VARIANT_TYPE ("a(ss)"));
  for (guint i = 0; i < self->bench->len; i++)
    g_variant_builder_add (&bench, "(ss)",
                           yut_player_kind_keys[yut_member_get_kind (self->bench->pdata[i])],
                           yut_member_get_name (self->bench->pdata[i]));

  return g_variant_new ("(b^asa(ss))", self->has_teams, teams, &bench);
}

GListModel *
yut_lineup_get_teams (YutLineup *self)
{
  return G_LIST_MODEL (self->teams);
}

GListModel *
yut_lineup_get_singles (YutLineup *self)
{
  return G_LIST_MODEL (self->singles);
}

gboolean
yut_lineup_has_teams (YutLineup *self)
{
  return self->has_teams;
}

guint
yut_lineup_count_sides (YutLineup *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->teams));
}

YutTeam *
yut_lineup_get_team (YutLineup *self, guint side)
{
  g_return_val_if_fail (side < YUT_MAX_SIDES, NULL);

  return self->all_teams[side];
}

void
yut_lineup_arrange (YutLineup *self, guint n_sides, gboolean has_teams)
{
  g_autoptr (GPtrArray) players = list_players (self);
  guint room = has_teams ? n_sides * YUT_MAX_MEMBERS : n_sides;

  while (self->bench->len > 0)
    g_ptr_array_add (players, g_ptr_array_steal_index (self->bench, 0));
  while (players->len > 0 && yut_member_is_vacant (players->pdata[players->len - 1]))
    g_ptr_array_remove_index (players, players->len - 1);
  while (players->len > room)
    g_ptr_array_add (self->bench, g_ptr_array_steal_index (players, room));

  deal (self, players, n_sides, has_teams ? NEW_TEAM_SIZE : 1);
  settle_as (self, has_teams);
}

void
yut_lineup_shuffle (YutLineup *self, GRand *rand)
{
  g_autoptr (GPtrArray) players = list_players (self);

  for (guint left = players->len; left > 0; left--)
    g_ptr_array_add (players,
                     g_ptr_array_steal_index (players, g_rand_int_range (rand, 0, (gint32) left)));

  deal (self, players, yut_lineup_count_sides (self), 1);
  settle (self);
}

void
yut_lineup_deal_names (YutLineup *self, const char *const *names, GRand *rand)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < YUT_MAX_PLAYERS && names[i] != NULL; i++)
    g_ptr_array_insert (players, g_rand_int_range (rand, 0, (gint32) i + 1),
                        new_member (self, names[i], YUT_PLAYER_PERSON));

  g_ptr_array_set_size (self->bench, 0);
  deal (self, players,
        MAX (yut_lineup_count_sides (self), (players->len + YUT_MAX_MEMBERS - 1) / YUT_MAX_MEMBERS),
        1);
  settle_as (self, TRUE);
}

void
yut_lineup_clear (YutLineup *self)
{
  g_autoptr (GPtrArray) nobody = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_set_size (self->bench, 0);
  deal (self, nobody, yut_lineup_count_sides (self), self->has_teams ? NEW_TEAM_SIZE : 1);
  settle (self);
}

YutMember *
yut_lineup_find (YutLineup *self, const char *name)
{
  g_autoptr (GPtrArray) players = list_players (self);

  for (guint i = 0; i < players->len; i++)
    if (yut_name_equal (yut_member_get_name (players->pdata[i]), name))
      return players->pdata[i];

  return NULL;
}

YutMember *
yut_lineup_add_name (YutLineup *self, const char *name)
{
  g_autoptr (GPtrArray) players = list_players (self);
  guint smallest = 0;
  YutMember *member;

  for (guint i = 0; i < players->len; i++)
    if (yut_member_is_vacant (players->pdata[i]))
      {
        g_object_set (players->pdata[i], "name", name, NULL);
        return players->pdata[i];
      }

  for (guint side = 1; side < yut_lineup_count_sides (self); side++)
    if (get_size (self, side) < get_size (self, smallest))
      smallest = side;
  if (!yut_lineup_has_room (self, smallest))
    return NULL;

  member = append_member (self, smallest, name, YUT_PLAYER_PERSON);
  settle (self);

  return member;
}

gboolean
yut_lineup_has_room (YutLineup *self, guint side)
{
  return self->has_teams && side < yut_lineup_count_sides (self)
         && get_size (self, side) < YUT_MAX_MEMBERS;
}

void
yut_lineup_add (YutLineup *self, guint side, YutPlayerKind kind)
{
  g_return_if_fail (yut_lineup_has_room (self, side));

  append_member (self, side, NULL, kind);
  settle (self);
}

static void
move_to (YutLineup *self, YutMember *member, guint side, guint rank)
{
  g_object_ref (member);
  g_list_store_remove (get_members (self, yut_member_get_side (member)),
                       yut_member_get_rank (member));
  g_list_store_insert (get_members (self, side), MIN (rank, get_size (self, side)), member);
  g_object_unref (member);
  settle (self);
}

void
yut_lineup_move (YutLineup *self, YutMember *member, guint side)
{
  g_return_if_fail (yut_lineup_has_room (self, side));

  move_to (self, member, side, YUT_MAX_MEMBERS);
}

void
yut_lineup_move_up (YutLineup *self, YutMember *member)
{
  if (yut_member_get_rank (member) > 0)
    move_to (self, member, yut_member_get_side (member), yut_member_get_rank (member) - 1);
}

void
yut_lineup_remove (YutLineup *self, YutMember *member)
{
  g_list_store_remove (get_members (self, yut_member_get_side (member)),
                       yut_member_get_rank (member));
  settle (self);
}
