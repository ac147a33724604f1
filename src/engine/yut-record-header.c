#include "yut-record-header.h"

#include <glib/gi18n.h>

#include "yut-lines.h"
#include "yut-notation.h"

const char *const yut_record_keys[] = {
  "yutnori",   "rules", "pieces", "board", "sticks", "seed",   "first",  "match", "score",
  "position",  "limit", "clock",  "cards", "done",   "ticket", "player", "side",  "member",
  "latecomer", "away",  "owed",   "throw", "move",   "by",     "card",   "end",   NULL,
};
const char *const yut_source_keys[] = { "app", "real", "hard", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (yut_record_keys) == YUT_N_KEYS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (yut_source_keys) == YUT_N_SOURCES + 1);

static gboolean
read_setting (YutHeader *self, YutKey key, const char *word, GError **error)
{
  static const char *const sticks[] = { "app", "real", NULL };
  YutSetup *setup = &self->setup;
  guint value = 0;
  gboolean ok = TRUE;

  switch (key)
    {
    case YUT_KEY_YUTNORI:
      return yut_lines_check_version (yut_record_keys[key], word, YUT_RECORD_FORMAT, error);
    case YUT_KEY_RULES:
      return yut_rules_parse (word, &setup->rules, error);
    case YUT_KEY_PIECES:
      return yut_text_parse_number (yut_record_keys[key], word, 1, YUT_MAX_PIECES, &setup->n_pieces,
                                    error);
    case YUT_KEY_SEED:
      return yut_text_parse_seed (word, &self->seed, error);
    case YUT_KEY_BOARD:
      ok = yut_text_parse_choice (yut_record_keys[key], word, yut_shape_keys, &value, error);
      setup->shape = value;
      return ok;
    case YUT_KEY_STICKS:
      ok = yut_text_parse_choice (yut_record_keys[key], word, sticks, &value, error);
      setup->real_sticks = value != 0;
      return ok;
    case YUT_KEY_FIRST:
      if (!g_str_equal (word, "highest"))
        ok = yut_text_parse_number (yut_record_keys[key], word, 1, YUT_MAX_SEATS, &value, error);
      setup->first_seat = value == 0 ? YUT_HIGHEST_THROW_STARTS : value - 1;
      return ok;
    case YUT_KEY_LIMIT:
      return yut_text_parse_number (yut_record_keys[key], word, 1, YUT_MAX_MINUTES, &setup->minutes,
                                    error);
    case YUT_KEY_TICKET:
      return yut_text_parse_seed (word, &setup->ticket, error);
    case YUT_KEY_MATCH:
    case YUT_KEY_SCORE:
    case YUT_KEY_POSITION:
    case YUT_KEY_CLOCK:
    case YUT_KEY_CARDS:
    case YUT_KEY_DONE:
    case YUT_KEY_PLAYER:
    case YUT_KEY_SIDE:
    case YUT_KEY_MEMBER:
    case YUT_KEY_LATECOMER:
    case YUT_KEY_AWAY:
    case YUT_KEY_OWED:
    case YUT_KEY_BY:
    case YUT_KEY_CARD:
    case YUT_KEY_THROW:
    case YUT_KEY_MOVE:
    case YUT_KEY_END:
    case YUT_N_KEYS:
      break;
    }

  g_return_val_if_reached (FALSE);
}

static gboolean
read_match (YutMatch *match, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_key_split_values (YUT_KEY_MATCH, text, 1, 2, error);
  guint kind;

  if (words == NULL || !yut_text_parse_choice ("match", words[0], yut_match_keys, &kind, error))
    return FALSE;

  match->kind = kind;
  return words[1] == NULL || yut_text_parse_seed (words[1], &match->id, error);
}

static gboolean
read_score (YutHeader *self, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_key_split_values (YUT_KEY_SCORE, text, 2, YUT_MAX_SIDES, error);

  for (; words != NULL && words[self->n_scores] != NULL; self->n_scores++)
    if (!yut_text_parse_number ("score", words[self->n_scores], 0, YUT_MAX_WINS,
                                &self->setup.match.wins[self->n_scores], error))
      return FALSE;

  return words != NULL;
}

static gboolean
read_kind (YutKey key, char **text, YutPlayerKind *kind, GError **error)
{
  guint index;

  if (!yut_text_parse_choice (yut_record_keys[key], yut_text_take_word (text), yut_player_kind_keys,
                              &index, error))
    return FALSE;

  *kind = index;
  return TRUE;
}

static gboolean
read_player (YutHeader *self, char *text, GError **error)
{
  if (self->n_players == YUT_MAX_SEATS)
    return yut_invalid (error, _ ("The number of players does not fit the rules"));
  if (!read_kind (YUT_KEY_PLAYER, &text, &self->setup.kinds[self->n_players], error))
    return FALSE;

  yut_setup_set_name (&self->setup, self->n_players++, text);
  return TRUE;
}

static gboolean
read_side (YutHeader *self, char *text, GError **error)
{
  YutSetup *setup = &self->setup;
  guint side = setup->n_sides;

  if (side == YUT_MAX_SIDES)
    return yut_invalid (error, _ ("A game has 2 to 4 sides, not %u"), side + 1);
  if (!yut_text_parse_number ("pieces", yut_text_take_word (&text), 1, YUT_MAX_PIECES,
                              &setup->own_pieces[side], error))
    return FALSE;

  yut_setup_set_team_name (setup, side, text);
  self->sides[setup->n_sides++].line = self->lines[YUT_KEY_SIDE];
  return TRUE;
}

static gboolean
read_member (YutHeader *self, YutKey key, char *text, GError **error)
{
  guint side;
  guint member;

  if (self->setup.n_sides == 0)
    return yut_invalid (error, _ ("This member has no side: a “side” line must come first"));

  side = self->setup.n_sides - 1;
  member = self->sides[side].size;
  if (member == YUT_MAX_MEMBERS)
    return yut_invalid (error, _ ("A side has too many members: 15 is the most"));
  if (key == YUT_KEY_MEMBER && self->sides[side].n_late > 0)
    return yut_invalid (error, _ ("“%s” is out of place"), yut_record_keys[key]);
  if (!read_kind (key, &text, &self->sides[side].kinds[member], error))
    return FALSE;

  self->sides[side].n_late += key == YUT_KEY_LATECOMER;
  self->sides[side].names[self->sides[side].size++] = text;
  return TRUE;
}

static gboolean
seat_players (YutHeader *self, guint *line, GError **error)
{
  YutSetup *setup = &self->setup;

  if (self->n_players > 0)
    *line = self->lines[YUT_KEY_PLAYER];
  setup->n_sides = self->n_players / yut_rules_count_seats (&setup->rules, 1);
  if (setup->n_sides < 2 || setup->n_sides > YUT_MAX_SIDES
      || yut_setup_count_seats (setup) != self->n_players)
    return yut_invalid (error, _ ("The number of players does not fit the rules"));

  for (guint side = 0; side < setup->n_sides; side++)
    setup->team_sizes[side] = self->n_players / setup->n_sides;

  return TRUE;
}

static gboolean
seat_members (YutHeader *self, guint *line, GError **error)
{
  YutSetup *setup = &self->setup;
  gboolean says_teams = setup->rules.teams;
  guint sizes[YUT_MAX_SIDES] = { 0 };

  for (guint side = 0; side < setup->n_sides; side++)
    {
      *line = self->sides[side].line;
      sizes[side] = self->sides[side].size - self->sides[side].n_late;
      if (sizes[side] == 0)
        return yut_invalid (error, _ ("This side has no members"));

      for (guint member = 0; member < self->sides[side].size; member++)
        {
          guint player = yut_setup_player (setup, side, member);

          setup->kinds[player] = self->sides[side].kinds[member];
          yut_setup_set_name (setup, player, self->sides[side].names[member]);
        }
    }
  if (setup->n_sides < 2)
    return yut_invalid (error, _ ("A game has 2 to 4 sides, not %u"), setup->n_sides);

  /* Setting the sizes would quietly mend who starts. */
  guint first_seat = setup->first_seat;

  yut_setup_set_team_sizes (setup, setup->n_sides, sizes);
  setup->first_seat = first_seat;
  for (guint side = 0; side < setup->n_sides; side++)
    {
      setup->team_sizes[side] = self->sides[side].size;
      setup->n_late[side] = self->sides[side].n_late;
    }
  *line = self->lines[YUT_KEY_RULES];

  return setup->rules.teams == says_teams
         || yut_invalid (
             error,
             _ ("The rules must say teams=yes if every side has two members, and only then"));
}

static gboolean
check_score (const YutHeader *self, GError **error)
{
  if (self->n_scores == 0)
    return TRUE;
  if (self->setup.match.kind == YUT_MATCH_ONE_GAME)
    return yut_invalid (error, _ ("There is a score, but no match"));
  if (self->n_scores != self->setup.n_sides)
    return yut_invalid (error, _ ("The score does not have one number for each side"));

  return yut_match_winner (&self->setup.match) == YUT_NO_SIDE
         || yut_invalid (error, _ ("With this score the match is already over"));
}

static gboolean
complete_setup (YutHeader *self, guint *line, GError **error)
{
  YutSetup *setup = &self->setup;

  if (self->lines[YUT_KEY_RULES] == 0)
    return yut_invalid (error, _ ("The game does not say which rules it follows"));
  if (!(setup->n_sides > 0 ? seat_members : seat_players) (self, line, error))
    return FALSE;

  *line = self->lines[YUT_KEY_FIRST];
  if (setup->first_seat != YUT_HIGHEST_THROW_STARTS
      && setup->first_seat >= yut_setup_count_seats (setup))
    return yut_invalid (error, _ ("The player who starts is not in the game"));

  if (self->lines[YUT_KEY_PIECES] == 0)
    setup->n_pieces = yut_rules_usual_pieces (&setup->rules, setup->n_sides);
  if (self->lines[YUT_KEY_BOARD] == 0)
    setup->shape = yut_preset_info (setup->rules.preset)->shape;
  for (guint side = 0; side < setup->n_sides; side++)
    if (setup->own_pieces[side] == setup->n_pieces)
      setup->own_pieces[side] = 0;

  *line = self->lines[YUT_KEY_SCORE];
  return check_score (self, error) && yut_header_complete_extras (self, line, error);
}

static gboolean
read_start (const YutHeader *self, YutPosition *start, GError **error)
{
  return yut_position_parse (self->position, &self->setup.rules, start, error)
         && (start->n_sides == self->setup.n_sides
             || yut_invalid (error, _ ("The number of players does not fit the position")));
}

gboolean
yut_header_read_line (YutHeader *self, YutKey key, char *text, GError **error)
{
  g_auto (GStrv) words = NULL;

  if (self->lines[YUT_KEY_PLAYER] > 0 && self->lines[YUT_KEY_SIDE] > 0)
    return yut_invalid (error, _ ("A game lists either players, or sides and their members"));

  switch (key)
    {
    case YUT_KEY_MATCH:
      return read_match (&self->setup.match, text, error);
    case YUT_KEY_SCORE:
      return read_score (self, text, error);
    case YUT_KEY_POSITION:
      /* It can be read only once the rules are known. */
      self->position = text;
      return TRUE;
    case YUT_KEY_PLAYER:
      return read_player (self, text, error);
    case YUT_KEY_SIDE:
      return read_side (self, text, error);
    case YUT_KEY_MEMBER:
    case YUT_KEY_LATECOMER:
      return read_member (self, key, text, error);
    case YUT_KEY_CLOCK:
      return yut_header_read_clock (self, text, error);
    case YUT_KEY_CARDS:
      return yut_header_read_cards (self, text, error);
    case YUT_KEY_DONE:
      return yut_header_read_done (self, text, error);
    case YUT_KEY_AWAY:
      return yut_header_read_away (self, text, error);
    case YUT_KEY_OWED:
      return yut_header_read_owed (self, text, error);
    case YUT_KEY_LIMIT:
    case YUT_KEY_TICKET:
    case YUT_KEY_BY:
    case YUT_KEY_CARD:
    case YUT_KEY_YUTNORI:
    case YUT_KEY_RULES:
    case YUT_KEY_PIECES:
    case YUT_KEY_BOARD:
    case YUT_KEY_STICKS:
    case YUT_KEY_SEED:
    case YUT_KEY_FIRST:
    case YUT_KEY_THROW:
    case YUT_KEY_MOVE:
    case YUT_KEY_END:
    case YUT_N_KEYS:
      break;
    }

  words = yut_key_split_values (key, text, 1, 1, error);
  return words != NULL && read_setting (self, key, words[0], error);
}

YutRecord *
yut_header_start_record (YutHeader *self, guint *line, GError **error)
{
  YutPosition start = { 0 };
  guint at_fault = *line;

  if (!complete_setup (self, &at_fault, error))
    *line = at_fault;
  else if (self->position != NULL && !read_start (self, &start, error))
    *line = self->lines[YUT_KEY_POSITION];
  else
    return yut_record_new (&self->setup, self->seed, self->position != NULL ? &start : NULL);

  return NULL;
}

GStrv
yut_key_split_values (YutKey key, const char *text, guint fewest, guint most, GError **error)
{
  g_auto (GStrv) words = yut_text_split (text, error);

  if (words != NULL && (g_strv_length (words) < fewest || g_strv_length (words) > most))
    {
      yut_invalid (error, _ ("“%s” has the wrong number of words after it"), yut_record_keys[key]);
      return NULL;
    }

  return g_steal_pointer (&words);
}
