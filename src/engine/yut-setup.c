#include "yut-setup.h"

const char *const yut_player_kind_keys[] = {
  "person", "random", "scorer", "beginner", "casual", "strong", "master", NULL,
};
const char *const yut_shape_keys[] = { "square", "round", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (yut_player_kind_keys) == YUT_N_PLAYER_KINDS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (yut_shape_keys) == YUT_N_SHAPES + 1);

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
  for (guint seat = 0; seat < YUT_MAX_SEATS; seat++)
    setup->names[seat] = g_strdup (source->names[seat]);
}

void
yut_setup_clear (YutSetup *setup)
{
  for (guint seat = 0; seat < YUT_MAX_SEATS; seat++)
    g_clear_pointer (&setup->names[seat], g_free);
}

void
yut_setup_change_preset (YutSetup *setup, YutPreset preset)
{
  const YutPresetInfo *info = yut_preset_info (preset);
  gboolean had_teams = setup->rules.teams;
  gboolean pairs_up = !had_teams && setup->n_sides == 4 && info->teams_for_four;

  setup->rules = info->rules;
  setup->shape = info->shape;
  yut_setup_change_table (setup, pairs_up ? 2 : setup->n_sides, had_teams || pairs_up);
}

void
yut_setup_change_table (YutSetup *setup, guint n_sides, gboolean teams)
{
  setup->n_sides = n_sides;
  setup->rules.teams = teams;
  setup->n_pieces = yut_rules_usual_pieces (&setup->rules, n_sides);
  if (setup->first_seat != YUT_HIGHEST_THROW_STARTS
      && setup->first_seat >= yut_setup_count_seats (setup))
    setup->first_seat = 0;
}

guint
yut_setup_count_seats (const YutSetup *setup)
{
  return yut_rules_count_seats (&setup->rules, setup->n_sides);
}

gboolean
yut_setup_has_person (const YutSetup *setup)
{
  for (guint seat = 0; seat < yut_setup_count_seats (setup); seat++)
    if (setup->kinds[seat] == YUT_PLAYER_PERSON)
      return TRUE;

  return FALSE;
}

void
yut_setup_set_name (YutSetup *setup, guint seat, const char *name)
{
  g_autofree char *line = g_utf8_make_valid (name, -1);

  g_return_if_fail (seat < YUT_MAX_SEATS);

  for (char *p = line; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p))
      *p = ' ';
  g_strstrip (line);

  g_free (setup->names[seat]);
  setup->names[seat] = *line != '\0' ? g_steal_pointer (&line) : NULL;
}
