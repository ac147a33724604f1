#include "yut-tournament.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "yut-files.h"
#include "yut-lines.h"
#include "yut-name.h"
#include "yut-names.h"
#include "yut-rule-set.h"

#define SUFFIX ".knockout"

struct _YutTournament
{
  GObject parent_instance;

  char *path;
  YutBracket *bracket;
  GError *problem;
};

G_DEFINE_FINAL_TYPE (YutTournament, yut_tournament, G_TYPE_OBJECT)

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Returns NULL with no error if there is no file. */
static YutBracket *
read_file (const YutTournament *self, GError **error)
{
  g_autoptr (GString) text = yut_files_is_taken (self->path)
                                 ? yut_files_read (self->path, YUT_BRACKET_MAX_BYTES, error)
                                 : NULL;

  return text != NULL ? yut_bracket_parse (text->str, text->len, error) : NULL;
}

static gboolean
write_file (YutTournament *self, const YutBracket *bracket, GError **error)
{
  g_autofree char *text = yut_bracket_to_string (bracket);
  gboolean is_stored = strlen (text) <= YUT_BRACKET_MAX_BYTES
                           ? yut_files_store (self->path, text, error)
                           : yut_invalid (error, _ ("The knock-out is larger than 1 MiB"));

  yut_tournament_load (self);
  return is_stored;
}

/* The table on the disk, as long as that is still the one on show, and any @fixture is ready. */
static YutBracket *
read_for_change (YutTournament *self, int fixture, GError **error)
{
  g_autoptr (YutBracket) stored = read_file (self, NULL);
  g_autofree char *text = stored != NULL ? yut_bracket_to_string (stored) : NULL;
  g_autofree char *shown = self->bracket != NULL ? yut_bracket_to_string (self->bracket) : NULL;

  if (stored != NULL && g_strcmp0 (text, shown) == 0
      && (fixture == YUT_NO_FIXTURE || yut_bracket_is_ready (stored, fixture)))
    return g_steal_pointer (&stored);

  yut_tournament_load (self);
  yut_invalid (error, _ ("The table has changed since it was shown"));
  return NULL;
}

static gboolean
check_name_is_free (const YutBracket *bracket, int team, const char *name, GError **error)
{
  for (int other = 0; other < (int) bracket->n_teams; other++)
    if (other != team && yut_name_equal (bracket->teams[other].name, name))
      return yut_invalid (error, _ ("Another team has this name"));

  return TRUE;
}

static gboolean
read_entrant (char *line, gpointer data, GError **error)
{
  YutBracket *bracket = data;
  g_autoptr (GRegex) divider = g_regex_new ("[:：\\t]", 0, 0, NULL);
  g_autofree char *trimmed = yut_name_dup_trimmed (line);
  g_autofree char *whole = yut_names_dup_unnumbered (trimmed, YUT_NAME_OF_TEAM);
  g_auto (GStrv) parts = g_regex_split_full (divider, whole, -1, 0, 0, 2, NULL);
  g_autofree char *name = parts[0] != NULL ? yut_name_dup_trimmed (parts[0]) : NULL;
  g_auto (GStrv) members = NULL;

  if (name == NULL)
    return TRUE;
  if (!check_name_is_free (bracket, YUT_NO_TEAM, name, error)
      || !yut_bracket_add_team (bracket, name, error))
    return FALSE;

  members = yut_names_split (parts[1] != NULL ? parts[1] : "");
  for (guint i = 0; members[i] != NULL; i++)
    if (!yut_bracket_add_member (bracket, members[i], error))
      return FALSE;

  return TRUE;
}

static void
yut_tournament_finalize (GObject *object)
{
  YutTournament *self = YUT_TOURNAMENT (object);

  g_free (self->path);
  g_clear_pointer (&self->bracket, yut_bracket_free);
  g_clear_error (&self->problem);

  G_OBJECT_CLASS (yut_tournament_parent_class)->finalize (object);
}

static void
yut_tournament_class_init (YutTournamentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_tournament_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
yut_tournament_init (YutTournament *self)
{
}

YutTournament *
yut_tournament_new (const char *folder)
{
  YutTournament *self = g_object_new (YUT_TYPE_TOURNAMENT, NULL);

  self->path = g_build_filename (folder, "current" SUFFIX, NULL);
  return self;
}

void
yut_tournament_load (YutTournament *self)
{
  g_clear_pointer (&self->bracket, yut_bracket_free);
  g_clear_error (&self->problem);
  self->bracket = read_file (self, &self->problem);
  g_signal_emit (self, signals[CHANGED], 0);
}

const YutBracket *
yut_tournament_get_bracket (YutTournament *self)
{
  return self->bracket;
}

const char *
yut_tournament_get_problem (YutTournament *self)
{
  return self->problem != NULL ? self->problem->message : NULL;
}

const char *
yut_tournament_get_path (YutTournament *self)
{
  return self->path;
}

YutBracket *
yut_tournament_read_entrants (const char *text, GError **error)
{
  g_autoptr (YutBracket) bracket = yut_bracket_new ();
  g_autoptr (GString) lines = g_string_new (text);
  guint number;

  /* One line of names with commas can only be a list of teams. */
  if (!g_regex_match_simple ("[:：\\t]|\\S\\s*[\\r\\n]\\s*\\S", text, 0, 0))
    g_strdelimit (lines->str, ",", '\n');

  return yut_lines_read (lines, read_entrant, bracket, &number, error) ? g_steal_pointer (&bracket)
                                                                       : NULL;
}

gboolean
yut_tournament_begin (
    YutTournament *self, YutBracket *entrants, const YutSetup *terms, GRand *rand, GError **error)
{
  YutTerms own = yut_terms_of_setup (terms);

  if (yut_files_is_taken (self->path))
    {
      yut_tournament_load (self);
      return yut_invalid (error, _ ("Another knock-out is being held"));
    }

  yut_terms_apply (&own, &entrants->terms);
  entrants->terms.real_sticks = terms->real_sticks;
  entrants->terms.minutes = terms->minutes;

  return yut_bracket_draw (entrants, rand, error) && write_file (self, entrants, error);
}

gboolean
yut_tournament_set_winner (YutTournament *self, guint fixture, int team, GError **error)
{
  g_autoptr (YutBracket) bracket = read_for_change (self, (int) fixture, error);

  if (bracket == NULL)
    return FALSE;
  if (team != YUT_NO_TEAM && team != yut_bracket_get_team (bracket, fixture, 0)
      && team != yut_bracket_get_team (bracket, fixture, 1))
    return yut_invalid (error, _ ("The table has changed since it was shown"));

  yut_bracket_set_winner (bracket, fixture, team);
  bracket->tickets[fixture] = 0;
  return write_file (self, bracket, error);
}

gboolean
yut_tournament_check_name (YutTournament *self, guint team, const char *name, GError **error)
{
  g_autofree char *trimmed = yut_name_dup_trimmed (name);

  if (self->bracket == NULL || team >= self->bracket->n_teams)
    return yut_invalid (error, _ ("The table has changed since it was shown"));
  if (yut_name_is_blank (trimmed))
    return yut_invalid (error, _ ("This team has no name"));

  return check_name_is_free (self->bracket, (int) team, trimmed, error);
}

gboolean
yut_tournament_rename (YutTournament *self, guint team, const char *name, GError **error)
{
  g_autofree char *trimmed = yut_name_dup_trimmed (name);
  g_autoptr (YutBracket) bracket = read_for_change (self, YUT_NO_FIXTURE, error);

  return bracket != NULL && yut_tournament_check_name (self, team, name, error)
         && yut_bracket_rename_team (bracket, team, trimmed, error)
         && write_file (self, bracket, error);
}

gboolean
yut_tournament_begin_game (YutTournament *self, guint fixture, YutSetup *setup, GError **error)
{
  g_autoptr (YutBracket) bracket = read_for_change (self, (int) fixture, error);

  if (bracket == NULL)
    return FALSE;

  bracket->tickets[fixture] = (guint64) g_random_int () << 31 | g_random_int () | 1;
  yut_bracket_init_setup (bracket, fixture, setup);
  return write_file (self, bracket, error);
}

gboolean
yut_tournament_follow_game (YutTournament *self,
                            const YutRecord *record,
                            gboolean was_won,
                            GError **error)
{
  guint64 ticket = yut_record_get_setup (record)->ticket;
  int side = yut_record_get_winner (record);
  g_autoptr (YutBracket) bracket = NULL;
  int fixture;
  int team;

  if (ticket == 0 || side > 1 || (side == YUT_NO_SIDE && !was_won))
    return TRUE;

  bracket = read_file (self, NULL);
  fixture = bracket != NULL ? yut_bracket_find_ticket (bracket, ticket) : YUT_NO_FIXTURE;
  if (fixture == YUT_NO_FIXTURE || yut_bracket_find_dependents (bracket, fixture) != 0)
    return TRUE;

  team = side != YUT_NO_SIDE ? yut_bracket_get_team (bracket, fixture, side) : YUT_NO_TEAM;
  if (team == bracket->winners[fixture])
    return TRUE;

  yut_bracket_set_winner (bracket, fixture, team);
  return write_file (self, bracket, error);
}

gboolean
yut_tournament_end (YutTournament *self, GError **error)
{
  g_autoptr (YutBracket) bracket = read_file (self, NULL);
  g_autofree char *aside = NULL;
  gboolean has_ended = TRUE;

  if (bracket != NULL)
    has_ended = yut_check_call (g_unlink (self->path), self->path, error);
  else if (yut_files_is_taken (self->path))
    {
      aside = yut_files_move_aside (self->path, SUFFIX, error);
      has_ended = aside != NULL;
    }

  yut_tournament_load (self);
  return has_ended;
}
