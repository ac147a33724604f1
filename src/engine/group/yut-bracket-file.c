#include <glib/gi18n.h>

#include "yut-bracket.h"
#include "yut-lines.h"
#include "yut-record-header.h"

/* In the order in which they stand. Those before TEAM stand once at most. */
typedef enum
{
  MAGIC,
  RULES,
  PIECES,
  BOARD,
  STICKS,
  LIMIT,
  THIRD,
  TEAM,
  MEMBER,
  WON,
  TICKET,
  END,
  N_KEYS,
} Key;

static const char *const keys[N_KEYS + 1] = {
  "yutnori-knockout", "rules", "pieces", "board", "sticks", "limit", "third", "team",
  "member",           "won",   "ticket", "end",   NULL
};
static const char *const answers[] = { "no", "yes", NULL };

typedef struct
{
  YutBracket *bracket;
  /* The terms are read as a game's are. */
  YutHeader *header;
  gboolean has_seen[N_KEYS];
} Reader;

static gboolean
read_result (YutBracket *self, Key key, char *text, GError **error)
{
  const char *game = yut_text_take_word (&text);
  guint number;
  guint team;
  int fixture;

  if (!yut_text_parse_number (keys[key], game, 1, YUT_MAX_ENTRANTS, &number, error))
    return FALSE;

  fixture = yut_bracket_find_fixture (self, number);
  if (fixture == YUT_NO_FIXTURE || !yut_bracket_is_ready (self, fixture))
    return yut_invalid (error, _ ("Game %u does not have two teams"), number);
  if (key == TICKET)
    return yut_text_parse_seed (g_strstrip (text), &self->tickets[fixture], error);
  if (self->winners[fixture] != YUT_NO_TEAM)
    return yut_invalid (error, _ ("Game %u has two results"), number);
  if (!yut_text_parse_number ("team", g_strstrip (text), 1, self->n_teams, &team, error))
    return FALSE;
  if ((int) team - 1 != yut_bracket_get_team (self, fixture, 0)
      && (int) team - 1 != yut_bracket_get_team (self, fixture, 1))
    return yut_invalid (error, _ ("That team is not in game %u"), number);

  yut_bracket_set_winner (self, fixture, (int) team - 1);
  return TRUE;
}

static gboolean
read_values (Reader *reader, Key key, char *text, GError **error)
{
  YutBracket *self = reader->bracket;
  guint answer = 0;

  switch (key)
    {
    case MAGIC:
      return yut_lines_check_version (keys[key], g_strstrip (text), YUT_BRACKET_FORMAT, error);
    case RULES:
    case PIECES:
    case BOARD:
    case STICKS:
    case LIMIT:
      return yut_header_read_line (reader->header, yut_text_find (yut_record_keys, keys[key]), text,
                                   error);
    case THIRD:
      if (!yut_text_parse_choice (keys[key], g_strstrip (text), answers, &answer, error))
        return FALSE;
      self->plays_for_third = answer != 0;
      break;
    case TEAM:
      return yut_bracket_add_team (self, text, error);
    case MEMBER:
      return yut_bracket_add_member (self, text, error);
    case WON:
    case TICKET:
      return read_result (self, key, text, error);
    case END:
    case N_KEYS:
      break;
    }

  return TRUE;
}

static gboolean
read_line (char *line, gpointer data, GError **error)
{
  Reader *reader = data;
  gboolean is_drawn = reader->bracket->size > 0;
  gboolean is_blank = yut_text_is_blank (line);
  const char *word = yut_text_take_word (&line);
  int key = yut_text_find (keys, word);

  if (is_blank)
    return TRUE;
  if (!reader->has_seen[MAGIC] && key != MAGIC)
    return yut_invalid (error, _ ("This is not a knock-out of Yutnori"));
  if (key < 0)
    return yut_invalid (error, _ ("Unknown word “%s”"), word);
  if (reader->has_seen[END] || (key < TEAM && reader->has_seen[key]) || (key < WON && is_drawn))
    return yut_invalid (error, _ ("“%s” is out of place"), word);

  reader->has_seen[key] = TRUE;
  return (key < WON || is_drawn || yut_bracket_draw (reader->bracket, NULL, error))
         && read_values (reader, key, line, error);
}

YutBracket *
yut_bracket_parse (const char *data, gsize length, GError **error)
{
  g_autoptr (YutBracket) self = yut_bracket_new ();
  g_autoptr (GString) text = g_string_new_len (data, (gssize) length);
  /* The terms have no names, so they own nothing. */
  YutHeader header = { .setup = self->terms };
  Reader reader = { .bracket = self, .header = &header };
  guint number;

  if (length > YUT_BRACKET_MAX_BYTES)
    {
      g_set_error_literal (error, YUT_ERROR, YUT_ERROR_TOO_LARGE,
                           _ ("The knock-out is larger than 1 MiB"));
      return NULL;
    }

  if (!yut_lines_read (text, read_line, &reader, &number, error)
      || !yut_lines_check_whole (reader.has_seen[MAGIC], reader.has_seen[END], number, error))
    return NULL;

  self->terms = header.setup;
  return g_steal_pointer (&self);
}

char *
yut_bracket_to_string (const YutBracket *self)
{
  const YutSetup *terms = &self->terms;
  g_autofree char *rules = yut_rules_to_string (&terms->rules);
  GString *text = g_string_new (NULL);
  int fixture;

  g_string_printf (text, "%s %d\nrules %s\npieces %u\nboard %s\nsticks %s\n", keys[MAGIC],
                   YUT_BRACKET_FORMAT, rules, terms->n_pieces, yut_shape_keys[terms->shape],
                   terms->real_sticks ? "real" : "app");
  if (terms->minutes > 0)
    g_string_append_printf (text, "limit %u\n", terms->minutes);
  g_string_append_printf (text, "third %s\n\n", answers[self->plays_for_third ? 1 : 0]);

  for (const YutEntrant *team = self->teams; team < self->teams + self->n_teams; team++)
    {
      g_string_append_printf (text, "team %s\n", team->name);
      for (guint i = 0; team->members[i] != NULL; i++)
        g_string_append_printf (text, "member %s\n", team->members[i]);
    }

  g_string_append_c (text, '\n');
  for (guint number = 1; (fixture = yut_bracket_find_fixture (self, number)) != YUT_NO_FIXTURE;
       number++)
    {
      if (self->tickets[fixture] != 0)
        g_string_append_printf (text, "ticket %u %" G_GUINT64_FORMAT "\n", number,
                                self->tickets[fixture]);
      if (self->winners[fixture] != YUT_NO_TEAM)
        g_string_append_printf (text, "won %u %d\n", number, self->winners[fixture] + 1);
    }

  return g_string_free (g_string_append (text, "end\n"), FALSE);
}
