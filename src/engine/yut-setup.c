#include "yut-setup.h"

const char *const yut_player_kind_keys[] = {
  "person", "random", "scorer", "beginner", "casual", "strong", "master", NULL,
};
const char *const yut_shape_keys[] = { "square", "round", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (yut_player_kind_keys) == YUT_N_PLAYER_KINDS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (yut_shape_keys) == YUT_N_SHAPES + 1);

static void
set_line (char **field, const char *name)
{
  g_autofree char *line = g_utf8_make_valid (name, -1);

  for (char *p = line; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p))
      *p = ' ';
  g_strstrip (line);

  g_free (*field);
  *field = *line != '\0' ? g_steal_pointer (&line) : NULL;
}

static void
keep_first_seat_at_table (YutSetup *setup)
{
  if (setup->first_seat != YUT_HIGHEST_THROW_STARTS
      && setup->first_seat >= yut_setup_count_seats (setup))
    setup->first_seat = 0;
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
yut_setup_change_preset (YutSetup *setup, YutPreset preset)
{
  const YutPresetInfo *info = yut_preset_info (preset);
  gboolean had_teams = setup->rules.teams;
  gboolean pairs_up = !yut_setup_has_teams (setup) && setup->n_sides == 4 && info->teams_for_four;

  setup->rules = info->rules;
  setup->shape = info->shape;
  setup->rules.teams = had_teams;
  if (pairs_up)
    yut_setup_change_table (setup, 2, TRUE);
  setup->n_pieces = yut_rules_usual_pieces (&setup->rules, setup->n_sides);
}

void
yut_setup_change_table (YutSetup *setup, guint n_sides, gboolean teams)
{
  setup->n_sides = n_sides;
  setup->rules.teams = teams;
  memset (setup->team_sizes, 0, sizeof setup->team_sizes);
  setup->n_pieces = yut_rules_usual_pieces (&setup->rules, n_sides);
  keep_first_seat_at_table (setup);
}

void
yut_setup_set_team_sizes (YutSetup *setup, guint n_sides, const guint *sizes)
{
  gboolean is_usual = sizes[0] <= 2;

  for (guint side = 0; side < n_sides; side++)
    is_usual = is_usual && sizes[side] == sizes[0];

  setup->n_sides = n_sides;
  setup->rules.teams = is_usual && sizes[0] == 2;
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    setup->team_sizes[side] = is_usual || side >= n_sides ? 0 : sizes[side];
  keep_first_seat_at_table (setup);
}

guint
yut_setup_count_seats (const YutSetup *setup)
{
  return yut_rules_count_seats (&setup->rules, setup->n_sides);
}

guint
yut_setup_count_members (const YutSetup *setup, guint side)
{
  return setup->team_sizes[side] > 0 ? setup->team_sizes[side]
                                     : yut_rules_count_seats (&setup->rules, 1);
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
  return setup->rules.teams || setup->team_sizes[0] > 0;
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
