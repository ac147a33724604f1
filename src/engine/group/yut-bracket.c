#include "yut-bracket.h"

#include <glib/gi18n.h>

#include "yut-text.h"

#define BLOCK_ROUNDS 4
#define BLOCK_SIZE (1U << BLOCK_ROUNDS)

static gboolean
is_game (const YutBracket *self, guint fixture)
{
  if (fixture == YUT_THIRD_PLACE)
    return self->plays_for_third && self->n_teams > YUT_FEWEST_ENTRANTS;

  return 2 * fixture < self->size || self->winners[2 * fixture + 1] != YUT_NO_TEAM;
}

/* Round by round, with the play-off just before the final. */
static int
get_following (guint fixture)
{
  if (fixture == YUT_FINAL)
    return YUT_NO_FIXTURE;
  if (fixture == YUT_THIRD_PLACE || fixture == 3)
    return fixture == 3 ? YUT_THIRD_PLACE : YUT_FINAL;

  return (int) ((fixture & (fixture + 1)) == 0 ? (fixture + 1) / 4 : fixture + 1);
}

/* Counting with the bits reversed goes to each half in turn, and to each quarter within that. */
static guint
reverse_bits (guint value, guint count)
{
  guint reversed = 0;

  for (; count > 1; count /= 2, value /= 2)
    reversed = 2 * reversed + value % 2;

  return reversed;
}

static guint64
find_affected (guint fixture)
{
  guint64 affected = fixture > YUT_FINAL ? YUT_FIXTURE_BIT (YUT_THIRD_PLACE) : 0;

  for (fixture /= 2; fixture >= YUT_FINAL; fixture /= 2)
    affected |= YUT_FIXTURE_BIT (fixture);

  return affected;
}

YutBracket *
yut_bracket_new (void)
{
  YutBracket *self = g_new0 (YutBracket, 1);
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);

  yut_setup_init (&self->terms, &rules, 2);
  return self;
}

void
yut_bracket_free (YutBracket *self)
{
  for (YutEntrant *team = self->teams; team < self->teams + self->n_teams; team++)
    {
      g_free (team->name);
      for (guint i = 0; team->members[i] != NULL; i++)
        g_free (team->members[i]);
    }
  yut_setup_clear (&self->terms);
  g_free (self);
}

gboolean
yut_bracket_add_team (YutBracket *self, const char *name, GError **error)
{
  if (self->n_teams == YUT_MAX_ENTRANTS)
    return yut_invalid (error, _ ("A knock-out can have 64 teams at most"));
  if (!yut_bracket_rename_team (self, self->n_teams, name, error))
    return FALSE;

  self->n_teams++;
  return TRUE;
}

gboolean
yut_bracket_rename_team (YutBracket *self, guint team, const char *name, GError **error)
{
  char *line = yut_text_dup_line (name);

  if (line == NULL)
    return yut_invalid (error, _ ("This team has no name"));

  g_free (self->teams[team].name);
  self->teams[team].name = line;
  return TRUE;
}

gboolean
yut_bracket_add_member (YutBracket *self, const char *name, GError **error)
{
  char **members = self->n_teams > 0 ? self->teams[self->n_teams - 1].members : NULL;

  if (members == NULL)
    return yut_invalid (error, _ ("“%s” is out of place"), "member");
  if (g_strv_length (members) == YUT_MAX_MEMBERS)
    return yut_invalid (error, _ ("A team can have 15 members at most"));

  members[g_strv_length (members)] = yut_text_dup_line (name);
  return TRUE;
}

gboolean
yut_bracket_draw (YutBracket *self, GRand *rand, GError **error)
{
  guint n_pairs;
  int team = 0;

  if (self->n_teams < YUT_FEWEST_ENTRANTS)
    return yut_invalid (error, _ ("A knock-out needs at least three teams"));

  for (guint left = self->n_teams; left > 1 && rand != NULL; left--)
    {
      guint drawn = g_rand_int_range (rand, 0, (gint32) left);
      YutEntrant last = self->teams[left - 1];

      self->teams[left - 1] = self->teams[drawn];
      self->teams[drawn] = last;
    }

  self->size = 1U << g_bit_storage (self->n_teams - 1);
  n_pairs = self->size / 2;
  for (guint i = 0; i < G_N_ELEMENTS (self->winners); i++)
    self->winners[i] = YUT_NO_TEAM;
  for (gsize fixture = n_pairs; fixture < self->size; fixture++)
    {
      self->winners[2 * fixture] = team++;
      if (reverse_bits (fixture - n_pairs, n_pairs) < self->size - self->n_teams)
        self->winners[fixture] = self->winners[2 * fixture];
      else
        self->winners[2 * fixture + 1] = team++;
    }

  return TRUE;
}

int
yut_bracket_get_team (const YutBracket *self, guint fixture, guint side)
{
  return fixture == YUT_THIRD_PLACE ? yut_bracket_get_loser (self, 2 + side)
                                    : self->winners[2 * fixture + side];
}

int
yut_bracket_get_loser (const YutBracket *self, guint fixture)
{
  int winner = self->winners[fixture];

  return winner == YUT_NO_TEAM
             ? YUT_NO_TEAM
             : yut_bracket_get_team (self, fixture,
                                     yut_bracket_get_team (self, fixture, 0) == winner ? 1 : 0);
}

int
yut_bracket_get_placed (const YutBracket *self, guint place)
{
  if (place < 3)
    return place == 1 ? self->winners[YUT_FINAL] : yut_bracket_get_loser (self, YUT_FINAL);

  /* Of three teams, only one loses a semi-final. */
  return self->n_teams == YUT_FEWEST_ENTRANTS ? yut_bracket_get_loser (self, 3)
                                              : self->winners[YUT_THIRD_PLACE];
}

guint
yut_bracket_get_number (const YutBracket *self, guint fixture)
{
  guint number = 1;

  for (guint earlier = self->size / 2; earlier != fixture; earlier = get_following (earlier))
    number += is_game (self, earlier);

  return is_game (self, fixture) ? number : 0;
}

int
yut_bracket_find_fixture (const YutBracket *self, guint number)
{
  int fixture = (int) self->size / 2;

  while (fixture != YUT_NO_FIXTURE && !(is_game (self, fixture) && --number == 0))
    fixture = get_following (fixture);

  return fixture;
}

int
yut_bracket_find_ticket (const YutBracket *self, guint64 ticket)
{
  for (guint fixture = 0; fixture < self->size && ticket != 0; fixture++)
    if (self->tickets[fixture] == ticket)
      return (int) fixture;

  return YUT_NO_FIXTURE;
}

gboolean
yut_bracket_is_ready (const YutBracket *self, guint fixture)
{
  return fixture < self->size && is_game (self, fixture)
         && yut_bracket_get_team (self, fixture, 0) != YUT_NO_TEAM
         && yut_bracket_get_team (self, fixture, 1) != YUT_NO_TEAM;
}

gboolean
yut_bracket_is_under_way (const YutBracket *self, guint fixture)
{
  return self->tickets[fixture] != 0 && self->winners[fixture] == YUT_NO_TEAM;
}

int
yut_bracket_find_next (const YutBracket *self, guint number)
{
  int fixture = yut_bracket_find_fixture (self, number + 1);

  while (fixture != YUT_NO_FIXTURE
         && (!yut_bracket_is_ready (self, fixture) || self->winners[fixture] != YUT_NO_TEAM))
    fixture = get_following (fixture);

  return fixture;
}

guint64
yut_bracket_find_dependents (const YutBracket *self, guint fixture)
{
  guint64 affected = self->winners[fixture] != YUT_NO_TEAM ? find_affected (fixture) : 0;
  guint64 dependents = 0;

  for (guint later = 0; later < self->size; later++)
    if (self->winners[later] != YUT_NO_TEAM || self->tickets[later] != 0)
      dependents |= affected & YUT_FIXTURE_BIT (later);

  return dependents;
}

void
yut_bracket_set_winner (YutBracket *self, guint fixture, int team)
{
  guint64 dependents = yut_bracket_find_dependents (self, fixture);

  g_return_if_fail (yut_bracket_is_ready (self, fixture));

  for (guint later = 0; later < self->size && team != self->winners[fixture]; later++)
    if ((dependents & YUT_FIXTURE_BIT (later)) != 0)
      {
        self->winners[later] = YUT_NO_TEAM;
        self->tickets[later] = 0;
      }
  self->winners[fixture] = team;
}

void
yut_bracket_init_setup (const YutBracket *self, guint fixture, YutSetup *setup)
{
  guint sizes[2];

  yut_setup_init_copy (setup, &self->terms);
  setup->first_seat = YUT_HIGHEST_THROW_STARTS;
  setup->ticket = self->tickets[fixture];
  for (guint side = 0; side < 2; side++)
    {
      const YutEntrant *team = &self->teams[yut_bracket_get_team (self, fixture, side)];

      /* A team that names no members plays under its own name. */
      sizes[side] = MAX (g_strv_length ((GStrv) team->members), 1);
      yut_setup_set_team_name (setup, side, team->name);
      for (guint member = 0; member < sizes[side]; member++)
        yut_setup_set_name (setup, yut_setup_player (setup, side, member),
                            team->members[member] != NULL ? team->members[member] : team->name);
    }
  yut_setup_set_team_sizes (setup, 2, sizes);
}

guint
yut_bracket_count_parts (const YutBracket *self)
{
  return self->size > BLOCK_SIZE ? self->size / BLOCK_SIZE + 1 : 1;
}

YutBracketPart
yut_bracket_get_part (const YutBracket *self, guint index)
{
  guint n_blocks = yut_bracket_count_parts (self) - 1;

  if (index < n_blocks)
    return (YutBracketPart){ n_blocks + index, BLOCK_ROUNDS };

  return (YutBracketPart){ YUT_FINAL,
                           n_blocks > 0 ? BLOCK_ROUNDS - 1 : g_bit_storage (self->size) - 1 };
}

guint
yut_bracket_find_part (const YutBracket *self, guint fixture)
{
  guint n_blocks = yut_bracket_count_parts (self) - 1;

  if (n_blocks == 0 || fixture < 1U << yut_bracket_get_part (self, n_blocks).n_rounds)
    return n_blocks;

  while (fixture >= 2 * n_blocks)
    fixture /= 2;

  return fixture - n_blocks;
}
