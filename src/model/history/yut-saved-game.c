#include "yut-saved-game.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "yut-history-words.h"
#include "yut-score-words.h"
#include "yut-words.h"

struct _YutSavedGame
{
  GObject parent_instance;

  YutShelf *shelf;
  char *path;
  /* NULL if it cannot be read. */
  char *digest;
  gint64 microseconds;
  YutSetup setup;
  /* Of YutDeeds, for each player up to the last who did anything. */
  GArray *deeds;
  int winner;
  /* The side that had won before that was undone, or YUT_NO_SIDE. */
  int undone_winner;
  gboolean is_whole;
  /* With this game counted. */
  YutMatch match;
  gboolean heads_match;
  /* The same for the games that are listed together, from 1. */
  guint group;
  /* When its group was last played. */
  gint64 listed_at;
  /* Why it cannot be read, or NULL. */
  char *problem;
};

G_DEFINE_FINAL_TYPE (YutSavedGame, yut_saved_game, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_DETAILS,
  PROP_READABLE,
  PROP_UNFINISHED,
  PROP_IN_MATCH,
  PROP_MATCH_TITLE,
  PROP_MATCH_SCORE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
is_in_match (const YutSavedGame *self)
{
  return self->match.kind != YUT_MATCH_ONE_GAME;
}

/* A match goes on from its latest game, even if that is over. */
static gboolean
can_resume (const YutSavedGame *self)
{
  return self->problem == NULL
         && (self->winner == YUT_NO_SIDE
             || (self->heads_match && yut_match_winner (&self->match) == YUT_NO_SIDE));
}

static guint
get_number (const YutSavedGame *self)
{
  return yut_match_count_games (&self->setup.match) + 1;
}

static int
compare_falling (guint64 a, guint64 b)
{
  return (a < b) - (a > b);
}

/* Each match's games together, from its last to its first. */
static int
compare_in_matches (gconstpointer a, gconstpointer b)
{
  const YutSavedGame *first = *(const gpointer *) a;
  const YutSavedGame *second = *(const gpointer *) b;

  if (first->match.id != second->match.id)
    return compare_falling (first->match.id, second->match.id);
  if (get_number (first) != get_number (second))
    return compare_falling (get_number (first), get_number (second));

  return -compare_falling (first->microseconds, second->microseconds);
}

static int
compare_in_list (gconstpointer a, gconstpointer b)
{
  const YutSavedGame *first = *(const gpointer *) a;
  const YutSavedGame *second = *(const gpointer *) b;

  if (first->listed_at != second->listed_at)
    return compare_falling (first->listed_at, second->listed_at);
  if (first->group != second->group)
    return compare_falling (first->group, second->group);

  return compare_falling (get_number (first), get_number (second));
}

/* Makes a group of game @index and those that led to it. A match that was taken up again from an
 * earlier game has two ends, and each heads a group, so that either can be carried on. */
static void
gather_group (GPtrArray *games, guint index)
{
  YutSavedGame *head = g_ptr_array_index (games, index);
  g_autoptr (GPtrArray) group = g_ptr_array_new ();
  const YutSavedGame *earliest = head;
  gint64 latest = head->microseconds;

  head->heads_match = is_in_match (head);
  g_ptr_array_add (group, head);
  for (guint i = index + 1; i < games->len && get_number (earliest) > 1; i++)
    {
      YutSavedGame *game = g_ptr_array_index (games, i);

      if (game->group == 0 && game->winner != YUT_NO_SIDE
          && yut_match_leads_to (&game->match, &earliest->setup.match))
        {
          earliest = game;
          latest = MAX (latest, game->microseconds);
          g_ptr_array_add (group, game);
        }
    }

  for (guint i = 0; i < group->len; i++)
    {
      YutSavedGame *game = g_ptr_array_index (group, i);

      game->group = index + 1;
      game->listed_at = latest;
    }
}

static char *
dup_title (YutSavedGame *self)
{
  return is_in_match (self) ? yut_score_words_game (get_number (self))
                            : yut_saved_game_dup_players (self);
}

static char *
describe_date (gint64 microseconds)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (microseconds / G_USEC_PER_SEC);

  /* Translators: a date and time, for g_date_time_format(). Use numbers only: the names of months
   * would follow the system's language, not the app's. */
  return date != NULL ? g_date_time_format (date, _ ("%Y-%m-%d %H:%M")) : g_strdup ("");
}

static char *
dup_result (const YutSavedGame *self)
{
  int side = self->winner != YUT_NO_SIDE ? self->winner : self->undone_winner;
  g_autofree char *name = NULL;

  if (side == YUT_NO_SIDE)
    return g_strdup (_ ("Unfinished"));

  name = yut_words_side (&self->setup, side);

  return g_strdup_printf (side == self->winner ? _ ("%s won") : _ ("%s won, but that was undone"),
                          name);
}

static char *
dup_details (const YutSavedGame *self)
{
  g_autofree char *date = describe_date (self->microseconds);
  g_autofree char *rules = NULL;

  g_autofree char *result = NULL;

  if (self->problem != NULL)
    return g_strjoin ("\n", self->problem, date, NULL);

  rules = yut_shelf_dup_title (self->shelf, &self->setup);
  result = dup_result (self);

  return g_strdup_printf ("%s · %s\n%s", rules, result, date);
}

static void
count_deeds (YutSavedGame *self, const YutRecord *record)
{
  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      YutDeeds *deeds;

      g_array_set_size (self->deeds, MAX (self->deeds->len, event->player + 1U));
      deeds = &g_array_index (self->deeds, YutDeeds, event->player);
      deeds->captures += event->outcome.captured > 0;
      deeds->n_throws += event->kind != YUT_EVENT_MOVE;
      deeds->n_big_throws +=
          event->kind != YUT_EVENT_MOVE && yut_throw_earns_another (event->result);
    }
}

static void
yut_saved_game_finalize (GObject *object)
{
  YutSavedGame *self = YUT_SAVED_GAME (object);

  g_object_unref (self->shelf);
  g_free (self->path);
  g_free (self->digest);
  g_array_unref (self->deeds);
  g_free (self->problem);
  yut_setup_clear (&self->setup);

  G_OBJECT_CLASS (yut_saved_game_parent_class)->finalize (object);
}

static void
yut_saved_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutSavedGame *self = YUT_SAVED_GAME (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_take_string (value, dup_title (self));
      break;
    case PROP_DETAILS:
      g_value_take_string (value, dup_details (self));
      break;
    case PROP_READABLE:
      g_value_set_boolean (value, self->problem == NULL);
      break;
    case PROP_UNFINISHED:
      g_value_set_boolean (value, can_resume (self));
      break;
    case PROP_IN_MATCH:
      g_value_set_boolean (value, is_in_match (self));
      break;
    case PROP_MATCH_TITLE:
      g_value_take_string (
          value, self->heads_match ? yut_history_words_match (&self->setup, &self->match) : NULL);
      break;
    case PROP_MATCH_SCORE:
      g_value_take_string (
          value, self->heads_match ? yut_history_words_score (&self->setup, &self->match) : NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_saved_game_class_init (YutSavedGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_saved_game_finalize;
  object_class->get_property = yut_saved_game_get_property;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_DETAILS] = g_param_spec_string ("details", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_READABLE] = g_param_spec_boolean ("readable", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_UNFINISHED] =
      g_param_spec_boolean ("unfinished", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_IN_MATCH] = g_param_spec_boolean ("in-match", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_MATCH_TITLE] =
      g_param_spec_string ("match-title", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_MATCH_SCORE] =
      g_param_spec_string ("match-score", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_saved_game_init (YutSavedGame *self)
{
  self->deeds = g_array_new (FALSE, TRUE, sizeof (YutDeeds));
}

YutSavedGame *
yut_saved_game_new (const char *path, YutShelf *shelf, YutStatistics *statistics)
{
  YutSavedGame *self = g_object_new (YUT_TYPE_SAVED_GAME, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (YutRecord) record = yut_save_files_load (path, &error);
  g_autoptr (YutRecord) undone = NULL;
  GStatBuf status;

  self->shelf = g_object_ref (shelf);
  self->path = g_strdup (path);
  if (g_stat (path, &status) == 0)
    self->microseconds =
        (gint64) status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;

  if (record == NULL)
    {
      self->problem = g_strdup (error->message);
      return self;
    }

  undone = yut_save_files_load_undone (path, record);
  self->digest = yut_save_files_digest (record, undone);
  self->undone_winner = undone != NULL ? yut_record_get_winner (undone) : YUT_NO_SIDE;
  self->winner = yut_record_get_winner (record);
  self->is_whole = yut_record_get_custom_start (record) == NULL;
  self->match = yut_record_get_match (record);
  yut_setup_init_copy (&self->setup, yut_record_get_setup (record));
  count_deeds (self, record);
  yut_statistics_add (statistics, record);

  return self;
}

char *
yut_saved_game_locate (YutSavedGame *self, YutSaves *saves, GError **error)
{
  return yut_saves_find (saves, self->path, self->digest, error);
}

const YutSetup *
yut_saved_game_get_setup (YutSavedGame *self)
{
  return &self->setup;
}

YutDeeds
yut_saved_game_get_deeds (YutSavedGame *self, guint player)
{
  return player < self->deeds->len ? g_array_index (self->deeds, YutDeeds, player)
                                   : (YutDeeds){ 0 };
}

int
yut_saved_game_get_counted_winner (YutSavedGame *self)
{
  return self->is_whole ? self->winner : YUT_NO_SIDE;
}

char *
yut_saved_game_dup_players (YutSavedGame *self)
{
  return self->problem != NULL ? g_filename_display_basename (self->path)
                               : yut_history_words_sides (&self->setup);
}

void
yut_saved_games_sort (GPtrArray *games)
{
  g_ptr_array_sort (games, compare_in_matches);
  for (guint i = 0; i < games->len; i++)
    if (YUT_SAVED_GAME (g_ptr_array_index (games, i))->group == 0)
      gather_group (games, i);
  g_ptr_array_sort (games, compare_in_list);
}

void
yut_saved_game_hand_over (YutSavedGame *self, YutSavedGame *next)
{
  if (!self->heads_match || self->group != next->group)
    return;

  next->heads_match = TRUE;
  YUT_NOTIFY_CHANGES (next, PROP_UNFINISHED, PROP_IN_MATCH, PROP_MATCH_TITLE, PROP_MATCH_SCORE);
}
