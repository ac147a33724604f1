#include "yut-setup.h"

#include "yut-text.h"

const char *const yut_player_kind_keys[] = {
  "person", "random", "scorer", "beginner", "casual", "strong", "master", NULL,
};
const char *const yut_shape_keys[] = { "square", "round", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (yut_player_kind_keys) == YUT_N_PLAYER_KINDS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (yut_shape_keys) == YUT_N_SHAPES + 1);

static void
set_line (char **field, const char *name)
{
  char *line = yut_text_dup_line (name);

  g_free (*field);
  *field = line;
}

void
yut_setup_init (YutSetup *setup, const YutRules *rules, guint n_sides)
{
  *setup = (YutSetup){
    .rules = *rules,
    .n_sides = n_sides,
    .n_pieces = yut_rules_usual_pieces (rules, n_sides),
    .shape = yut_preset_info (rules->preset)->shape,
  };
  for (guint side = 0; side < n_sides; side++)
    setup->team_sizes[side] = yut_rules_count_seats (rules, 1);
}

void
yut_setup_init_copy (YutSetup *setup, const YutSetup *source)
{
  *setup = *source;
  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    setup->names[player] = g_strdup (source->names[player]);
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    setup->team_names[side] = g_strdup (source->team_names[side]);
}

void
yut_setup_clear (YutSetup *setup)
{
  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    g_clear_pointer (&setup->names[player], g_free);
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    g_clear_pointer (&setup->team_names[side], g_free);
}

void
yut_setup_set_rules (YutSetup *setup, const YutRules *rules)
{
  gboolean has_pairs = setup->rules.teams;

  setup->rules = *rules;
  setup->rules.teams = has_pairs;
}

gboolean
yut_setup_would_pair_up (const YutSetup *setup)
{
  return !yut_setup_has_teams (setup) && setup->n_sides == 4
         && yut_preset_info (setup->rules.preset)->teams_for_four;
}

void
yut_setup_set_team_sizes (YutSetup *setup, guint n_sides, const guint *sizes)
{
  setup->n_sides = n_sides;
  setup->rules.teams = TRUE;
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    {
      setup->team_sizes[side] = side < n_sides ? sizes[side] : 0;
      setup->n_late[side] = 0;
      setup->rules.teams &= side >= n_sides || sizes[side] == 2;
    }

  if (setup->first_seat != YUT_HIGHEST_THROW_STARTS
      && setup->first_seat >= yut_setup_count_seats (setup))
    setup->first_seat = 0;
}

void
yut_setup_rotate_members (YutSetup *setup, guint side, guint member)
{
  const YutSetup before = *setup;
  guint count = yut_setup_count_members (setup, side);

  for (guint i = 0; i < count; i++)
    {
      guint from = yut_setup_player (setup, side, (i + member) % count);
      guint to = yut_setup_player (setup, side, i);

      setup->kinds[to] = before.kinds[from];
      setup->names[to] = before.names[from];
      setup->is_away[to] = before.is_away[from];
    }
}

void
yut_setup_start_afresh (YutSetup *setup)
{
  const YutSetup before = *setup;

  yut_setup_set_team_sizes (setup, before.n_sides, before.team_sizes);
  if (setup->first_seat != before.first_seat)
    setup->first_seat = before.first_seat % before.n_sides;
  setup->ticket = 0;
}

gboolean
yut_setup_add_latecomer (YutSetup *setup, guint side, const char *name)
{
  guint player = yut_setup_player (setup, side, setup->team_sizes[side]);

  if (setup->team_sizes[side] == YUT_MAX_MEMBERS)
    return FALSE;

  setup->team_sizes[side]++;
  setup->n_late[side]++;
  setup->kinds[player] = YUT_PLAYER_PERSON;
  setup->is_away[player] = FALSE;
  yut_setup_set_name (setup, player, name);

  return TRUE;
}

static guint
count_here (const YutSetup *setup, guint side)
{
  guint count = 0;

  for (guint member = 0; member < yut_setup_count_members (setup, side); member++)
    count += !setup->is_away[yut_setup_player (setup, side, member)];

  return count;
}

gboolean
yut_setup_is_side_here (const YutSetup *setup, guint side)
{
  return count_here (setup, side) > 0;
}

gboolean
yut_setup_can_leave (const YutSetup *setup, guint player)
{
  guint n_playing = 0;

  for (guint side = 0; side < setup->n_sides; side++)
    n_playing += count_here (setup, side) > (side == yut_setup_side_of (setup, player) ? 1 : 0);

  return setup->kinds[player] == YUT_PLAYER_PERSON && n_playing >= 2;
}

guint
yut_setup_count_seats (const YutSetup *setup)
{
  return yut_rules_count_seats (&setup->rules, setup->n_sides);
}

guint
yut_setup_count_members (const YutSetup *setup, guint side)
{
  return setup->team_sizes[side];
}

guint
yut_setup_count_pieces (const YutSetup *setup, guint side)
{
  return setup->own_pieces[side] > 0 ? setup->own_pieces[side] : setup->n_pieces;
}

guint
yut_setup_player (const YutSetup *setup, guint side, guint member)
{
  return member * setup->n_sides + side;
}

guint
yut_setup_side_of (const YutSetup *setup, guint player)
{
  return player % setup->n_sides;
}

gboolean
yut_setup_has_player (const YutSetup *setup, guint player)
{
  return player / setup->n_sides
         < yut_setup_count_members (setup, yut_setup_side_of (setup, player));
}

gboolean
yut_setup_has_person (const YutSetup *setup)
{
  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_setup_has_player (setup, player) && setup->kinds[player] == YUT_PLAYER_PERSON)
      return TRUE;

  return FALSE;
}

gboolean
yut_setup_is_lone_person (const YutSetup *setup, guint player)
{
  for (guint side = 0; side < setup->n_sides; side++)
    if ((setup->kinds[side] == YUT_PLAYER_PERSON) != (side == player))
      return FALSE;

  return !yut_setup_has_teams (setup);
}

gboolean
yut_setup_has_head_start (const YutSetup *setup)
{
  for (guint side = 1; side < setup->n_sides; side++)
    if (yut_setup_count_pieces (setup, side) != yut_setup_count_pieces (setup, 0))
      return TRUE;

  return FALSE;
}

gboolean
yut_setup_has_teams (const YutSetup *setup)
{
  for (guint side = 0; side < setup->n_sides; side++)
    if (setup->team_sizes[side] > 1)
      return TRUE;

  return FALSE;
}

gboolean
yut_setup_has_team_names (const YutSetup *setup)
{
  for (guint side = 0; side < setup->n_sides; side++)
    if (setup->team_names[side] != NULL)
      return TRUE;

  return FALSE;
}

gboolean
yut_setup_is_crowd (const YutSetup *setup)
{
  return setup->n_sides > 2 || yut_setup_has_teams (setup);
}

YutPosition
yut_setup_start_position (const YutSetup *setup)
{
  YutPosition position = yut_position_start (setup->n_sides, setup->n_pieces);

  for (guint side = 0; side < setup->n_sides; side++)
    position.sides[side].yard = yut_setup_count_pieces (setup, side);

  return position;
}

void
yut_setup_set_name (YutSetup *setup, guint player, const char *name)
{
  g_return_if_fail (player < YUT_MAX_PLAYERS);

  set_line (&setup->names[player], name);
}

void
yut_setup_set_team_name (YutSetup *setup, guint side, const char *name)
{
  g_return_if_fail (side < YUT_MAX_SIDES);

  set_line (&setup->team_names[side], name);
}
