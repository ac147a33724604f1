#include "yut-saves.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define NO_LOCK (-1)

struct _YutSaves
{
  GObject parent_instance;

  char *folder;
  char *games;
  char *current;
  gboolean has_claimed;
  int lock;
  /* The current file holds the game that is being written, and nothing else worth keeping. */
  gboolean may_replace;
};

G_DEFINE_FINAL_TYPE (YutSaves, yut_saves, G_TYPE_OBJECT)

static char *
name_current (const YutSaves *self, guint number, const char *suffix)
{
  return number == 1 ? g_strdup_printf ("%s/current.%s", self->folder, suffix)
                     : g_strdup_printf ("%s/current-%u.%s", self->folder, number, suffix);
}

/* One name in each folder for this copy of the app, so that it can find what a kill left. */
static char *
name_unfinished (const YutSaves *self, const char *folder)
{
  g_autofree char *name = g_path_get_basename (self->current);

  return g_strdup_printf ("%s/%s.part", folder, name);
}

static void
tidy (const YutSaves *self, const char *folder)
{
  g_autofree char *unfinished = name_unfinished (self, folder);

  g_unlink (unfinished);
}

/* Where locks do not work at all, one copy of the app must still be able to save. */
static gboolean
try_to_lock (YutSaves *self, guint number)
{
  g_autofree char *path = name_current (self, number, "lock");
  struct flock whole = { .l_type = F_WRLCK, .l_whence = SEEK_SET };

  self->lock = g_open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (self->lock == NO_LOCK || fcntl (self->lock, F_SETLK, &whole) == 0
      || (errno != EACCES && errno != EAGAIN))
    return TRUE;

  close (self->lock);
  return FALSE;
}

/* The folder must exist. */
static void
claim_current (YutSaves *self)
{
  guint number = 1;

  if (self->has_claimed)
    return;

  while (!try_to_lock (self, number))
    number++;

  g_free (self->current);
  self->current = name_current (self, number, "yut");
  self->has_claimed = TRUE;
  tidy (self, self->folder);
  tidy (self, self->games);
}

static void
list_folder (GStrvBuilder *paths, const char *folder, const char *prefix)
{
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  const char *name;

  while (names != NULL && (name = g_dir_read_name (names)) != NULL)
    if (g_str_has_prefix (name, prefix) && g_str_has_suffix (name, ".yut"))
      {
        g_autofree char *path = g_strdup_printf ("%s/%s", folder, name);

        g_strv_builder_add (paths, path);
      }
}

/* @kept may be NULL. One that cannot be removed is only listed twice. */
static void
drop_copies (YutSaves *self, const YutRecord *record, const YutRecord *undone, const char *kept)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;

  list_folder (builder, self->games, "");
  paths = g_strv_builder_end (builder);
  for (guint i = 0; paths[i] != NULL; i++)
    if (g_strcmp0 (paths[i], kept) != 0 && yut_save_files_are_own_copy (paths[i], record, undone))
      yut_save_files_delete (paths[i], NULL);
}

/* The name comes from the content, so a game that is opened twice is kept once. A file of that name
 * with other content is somebody's own, and is passed over. */
static char *
name_in_games (YutSaves *self, const YutRecord *record, const YutRecord *undone)
{
  g_autofree char *digest = yut_save_files_digest (record, undone);
  char *path = g_strdup_printf ("%s/%s.yut", self->games, digest);

  for (guint number = 2;
       yut_files_is_taken (path) && !yut_save_files_are_own_copy (path, record, undone); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s-%u.yut", self->games, digest, number);
    }

  return path;
}

/* Recent Games goes by when a game was last played. */
static void
copy_time (const char *from, const char *to)
{
  GStatBuf status;

  if (g_stat (from, &status) == 0)
    utimensat (AT_FDCWD, to, (struct timespec[]){ status.st_atim, status.st_mtim }, 0);
}

static gboolean
move_to_games (YutSaves *self, const YutRecord *record, GError **error)
{
  g_autoptr (YutRecord) undone = yut_save_files_load_undone (self->current, record);
  g_autofree char *path = name_in_games (self, record, undone);
  g_autofree char *unfinished = name_unfinished (self, self->games);

  if (yut_saves_would_keep (record, undone))
    {
      if (!yut_files_make_folder (self->games, error)
          || !yut_save_files_write (path, unfinished, record, undone, error))
        return FALSE;
      copy_time (self->current, path);
      drop_copies (self, record, undone, path);
    }

  return yut_save_files_delete (self->current, error);
}

static gboolean
clear_the_way (YutSaves *self, GError **error)
{
  g_autoptr (YutRecord) record = NULL;
  g_autofree char *kept_at = NULL;

  if (self->may_replace || !g_file_test (self->current, G_FILE_TEST_EXISTS))
    return TRUE;

  record = yut_save_files_load (self->current, NULL);
  if (record != NULL)
    return move_to_games (self, record, error);

  kept_at = yut_files_move_aside (self->current, ".yut", error);
  return kept_at != NULL;
}

static gboolean
has_digest (const char *path, const char *digest)
{
  g_autofree char *found = yut_save_files_load_digest (path);

  return yut_files_is_taken (path) && g_strcmp0 (found, digest) == 0;
}

static void
yut_saves_finalize (GObject *object)
{
  YutSaves *self = YUT_SAVES (object);

  if (self->lock != NO_LOCK)
    close (self->lock);
  g_free (self->folder);
  g_free (self->current);
  g_free (self->games);

  G_OBJECT_CLASS (yut_saves_parent_class)->finalize (object);
}

static void
yut_saves_class_init (YutSavesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_saves_finalize;
}

static void
yut_saves_init (YutSaves *self)
{
  self->lock = NO_LOCK;
}

YutSaves *
yut_saves_new (const char *folder)
{
  YutSaves *self = g_object_new (YUT_TYPE_SAVES, NULL);

  self->folder = g_strdup (folder);
  self->current = name_current (self, 1, "yut");
  self->games = g_build_filename (folder, "games", NULL);

  return self;
}

YutRecord *
yut_saves_load_current (YutSaves *self, YutRecord **undone, char **kept_at, GError **error)
{
  YutRecord *record;

  if (g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    claim_current (self);
  if (!g_file_test (self->current, G_FILE_TEST_EXISTS))
    return NULL;

  record = yut_save_files_load (self->current, error);
  self->may_replace = record != NULL;
  if (record != NULL)
    *undone = yut_save_files_load_undone (self->current, record);
  else
    {
      *kept_at = yut_files_move_aside (self->current, ".yut", NULL);
      if (*kept_at == NULL)
        *kept_at = g_strdup (self->current);
    }

  return record;
}

void
yut_saves_retire_current (YutSaves *self)
{
  self->may_replace = FALSE;
}

gboolean
yut_saves_write_current (YutSaves *self,
                         const YutRecord *record,
                         const YutRecord *undone,
                         GError **error)
{
  g_autofree char *unfinished = NULL;

  if (!yut_files_make_folder (self->folder, error))
    return FALSE;

  claim_current (self);
  if (!clear_the_way (self, error))
    return FALSE;

  self->may_replace = TRUE;
  unfinished = name_unfinished (self, self->folder);
  return yut_save_files_write (self->current, unfinished, record, undone, error);
}

void
yut_saves_drop_earlier_copy (YutSaves *self, const YutRecord *record, const YutRecord *undone)
{
  drop_copies (self, record, undone, NULL);
}

GStrv
yut_saves_list (YutSaves *self)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  list_folder (paths, self->folder, "current");
  list_folder (paths, self->games, "");

  return g_strv_builder_end (paths);
}

char *
yut_saves_find (YutSaves *self, const char *path, const char *digest, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) places = NULL;

  g_strv_builder_add (builder, path);
  if (digest != NULL)
    {
      g_strv_builder_add (builder, self->current);
      list_folder (builder, self->games, digest);
    }

  places = g_strv_builder_end (builder);
  for (guint i = 0; places[i] != NULL; i++)
    if (has_digest (places[i], digest))
      return g_strdup (places[i]);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("The game has changed or gone since it was listed"));
  return NULL;
}

char *
yut_saves_find_ticket (YutSaves *self, guint64 ticket)
{
  g_auto (GStrv) paths = yut_saves_list (self);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (YutRecord) record = yut_save_files_load (paths[i], NULL);

      if (record != NULL && yut_record_get_setup (record)->ticket == ticket)
        return g_strdup (paths[i]);
    }

  return NULL;
}

/* A later game of a match holds the score, even before its first throw. */
gboolean
yut_saves_would_keep (const YutRecord *record, const YutRecord *undone)
{
  return yut_record_get_length (record) > 0 || undone != NULL
         || yut_match_count_games (&yut_record_get_setup (record)->match) > 0;
}

gboolean
yut_saves_is_current (YutSaves *self, const char *path)
{
  return g_str_equal (path, self->current);
}

gboolean
yut_saves_is_up_to_date (YutSaves *self)
{
  return self->may_replace;
}
