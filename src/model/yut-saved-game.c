#include "yut-saved-game.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "yut-saves.h"
#include "yut-words.h"

struct _YutSavedGame
{
  GObject parent_instance;

  char *path;
  gint64 microseconds;
  YutSetup setup;
  int winner;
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
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
describe_date (gint64 microseconds)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (microseconds / G_USEC_PER_SEC);

  /* Translators: a date and time, for g_date_time_format(). Use numbers only: the names of months
   * would follow the system's language, not the app's. */
  return date != NULL ? g_date_time_format (date, _ ("%Y-%m-%d %H:%M")) : g_strdup ("");
}

static char *
dup_details (const YutSavedGame *self)
{
  g_autofree char *date = describe_date (self->microseconds);
  g_autofree char *rules = NULL;
  g_autofree char *winner = NULL;
  g_autofree char *result = NULL;

  if (self->problem != NULL)
    return g_strjoin ("\n", self->problem, date, NULL);

  rules = yut_words_rules (&self->setup.rules);
  winner = self->winner != YUT_NO_SIDE ? yut_words_side (&self->setup, self->winner) : NULL;
  result = winner != NULL ? g_strdup_printf (_ ("%s won"), winner) : g_strdup (_ ("Unfinished"));

  return g_strdup_printf ("%s · %s\n%s", rules, result, date);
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
yut_saved_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutSavedGame *self = YUT_SAVED_GAME (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_take_string (value, yut_saved_game_dup_title (self));
      break;
    case PROP_DETAILS:
      g_value_take_string (value, dup_details (self));
      break;
    case PROP_READABLE:
      g_value_set_boolean (value, self->problem == NULL);
      break;
    case PROP_UNFINISHED:
      g_value_set_boolean (value, self->problem == NULL && self->winner == YUT_NO_SIDE);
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
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_saved_game_init (YutSavedGame *self)
{
}

YutSavedGame *
yut_saved_game_new (const char *path, YutStatistics *statistics)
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
      self->problem = g_strdup (error->message);
      return self;
    }

  self->winner = yut_record_get_winner (record);
  yut_setup_init_copy (&self->setup, yut_record_get_setup (record));
  yut_statistics_add (statistics, record);

  return self;
}

const char *
yut_saved_game_get_path (YutSavedGame *self)
{
  return self->path;
}

char *
yut_saved_game_dup_title (YutSavedGame *self)
{
  return self->problem != NULL ? g_filename_display_basename (self->path)
                               : yut_words_players (&self->setup);
}

int
yut_saved_game_compare_newest_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const YutSavedGame *first = a;
  const YutSavedGame *second = b;

  return (first->microseconds < second->microseconds)
         - (first->microseconds > second->microseconds);
}
