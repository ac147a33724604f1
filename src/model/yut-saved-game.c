#include "yut-saved-game.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "yut-words.h"

struct _YutSavedGame
{
  GObject parent_instance;

  char *path;
  gint64 microseconds;
  YutSavedState state;
  YutSetup setup;
  guint winner;
  char *problem;
};

G_DEFINE_FINAL_TYPE (YutSavedGame, yut_saved_game, G_TYPE_OBJECT)

static YutSavedGame *
read_game (const char *path, YutStatistics *statistics)
{
  YutSavedGame *self = g_object_new (YUT_TYPE_SAVED_GAME, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (YutRecord) record = yut_saves_load (path, &error);
  GStatBuf status;

  self->path = g_strdup (path);
  if (g_stat (path, &status) == 0)
    self->microseconds =
        (gint64) status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;

  if (record == NULL)
    {
      self->state = YUT_SAVED_UNREADABLE;
      self->problem = g_strdup (error->message);
      return self;
    }

  self->state =
      yut_record_get_phase (record) == YUT_PHASE_OVER ? YUT_SAVED_FINISHED : YUT_SAVED_UNFINISHED;
  self->winner = yut_position_side (yut_record_get_position (record));
  yut_setup_init_copy (&self->setup, yut_record_get_setup (record));
  yut_statistics_add (statistics, record);

  return self;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const YutSavedGame *first = a;
  const YutSavedGame *second = b;

  return (first->microseconds < second->microseconds)
         - (first->microseconds > second->microseconds);
}

static void
read_games (GTask *task, gpointer saves, gpointer statistics, GCancellable *cancellable)
{
  GListStore *games = g_list_store_new (YUT_TYPE_SAVED_GAME);
  g_auto (GStrv) paths = yut_saves_list (saves);

  for (guint i = 0; paths[i] != NULL && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (YutSavedGame) game = read_game (paths[i], statistics);

      g_list_store_insert_sorted (games, game, compare_newest_first, NULL);
    }

  g_task_return_pointer (task, games, g_object_unref);
}

static char *
describe_date (gint64 microseconds)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (microseconds / G_USEC_PER_SEC);

  /* Translators: a date and time, for g_date_time_format(). Use numbers only: the names of months
   * would follow the system's language, not the app's. */
  return date != NULL ? g_date_time_format (date, _ ("%Y-%m-%d %H:%M")) : g_strdup ("");
}

static void
yut_saved_game_finalize (GObject *object)
{
  YutSavedGame *self = YUT_SAVED_GAME (object);

  g_free (self->path);
  g_free (self->problem);
  yut_setup_clear (&self->setup);

  G_OBJECT_CLASS (yut_saved_game_parent_class)->finalize (object);
}

static void
yut_saved_game_class_init (YutSavedGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_saved_game_finalize;
}

static void
yut_saved_game_init (YutSavedGame *self)
{
}

const char *
yut_saved_game_get_path (YutSavedGame *self)
{
  return self->path;
}

YutSavedState
yut_saved_game_get_state (YutSavedGame *self)
{
  return self->state;
}

char *
yut_saved_game_dup_title (YutSavedGame *self)
{
  return self->state == YUT_SAVED_UNREADABLE ? g_filename_display_basename (self->path)
                                             : yut_words_players (&self->setup);
}

char *
yut_saved_game_dup_details (YutSavedGame *self)
{
  g_autofree char *date = describe_date (self->microseconds);
  g_autofree char *rules = NULL;
  g_autofree char *winner = NULL;
  g_autofree char *result = NULL;

  if (self->state == YUT_SAVED_UNREADABLE)
    return g_strjoin ("\n", self->problem, date, NULL);

  rules = yut_words_rules (&self->setup.rules);
  winner = yut_words_side (&self->setup, self->winner);
  result = self->state == YUT_SAVED_FINISHED ? g_strdup_printf (_ ("%s won"), winner)
                                             : g_strdup (_ ("Unfinished"));

  return g_strdup_printf ("%s · %s\n%s", rules, result, date);
}

void
yut_saved_games_load_async (YutSaves *saves,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (saves, cancellable, callback, data);

  g_task_set_task_data (task, g_new0 (YutStatistics, 1), g_free);
  g_task_run_in_thread (task, read_games);
}

GListStore *
yut_saved_games_load_finish (GAsyncResult *result, YutStatistics *statistics)
{
  if (statistics != NULL)
    *statistics = *(const YutStatistics *) g_task_get_task_data (G_TASK (result));

  return g_task_propagate_pointer (G_TASK (result), NULL);
}
