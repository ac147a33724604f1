#include "yut-saves.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _YutSaves
{
  GObject parent_instance;

  char *folder;
  char *current;
  char *games;
  /* The current file holds the game that is being written, and nothing else worth keeping. */
  gboolean may_replace;
};

G_DEFINE_FINAL_TYPE (YutSaves, yut_saves, G_TYPE_OBJECT)

static gboolean
check_call (int result, const char *path, GError **error)
{
  int cause = errno;
  g_autofree char *name = NULL;

  if (result == 0)
    return TRUE;

  name = g_filename_display_name (path);
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause), "%s: %s", name,
               g_strerror (cause));
  return FALSE;
}

static gboolean
make_folder (const char *path, GError **error)
{
  return check_call (g_mkdir_with_parents (path, 0700), path, error);
}

static char *
move_aside (YutSaves *self, GError **error)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *path = g_strdup_printf ("%s/unreadable-%u.yut", self->folder, number);

      if (g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        continue;
      if (!check_call (g_rename (self->current, path), self->current, error))
        return NULL;

      return g_steal_pointer (&path);
    }
}

/* The name comes from the content, so a game that is opened twice is kept once. */
static char *
name_in_games (YutSaves *self, const YutRecord *record)
{
  g_autofree char *text = yut_record_to_string (record);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strdup_printf ("%s/%.16s.yut", self->games, digest);
}

static gboolean
move_to_games (YutSaves *self, const YutRecord *record, GError **error)
{
  g_autofree char *path = name_in_games (self, record);

  return make_folder (self->games, error)
         && check_call (g_rename (self->current, path), path, error);
}

static gboolean
clear_the_way (YutSaves *self, GError **error)
{
  g_autoptr (YutRecord) record = NULL;
  g_autofree char *kept_at = NULL;

  if (self->may_replace || !g_file_test (self->current, G_FILE_TEST_EXISTS))
    return TRUE;

  record = yut_saves_load (self->current, NULL);
  if (record != NULL)
    return yut_record_get_length (record) == 0 || move_to_games (self, record, error);

  kept_at = move_aside (self, error);
  return kept_at != NULL;
}

static void
yut_saves_finalize (GObject *object)
{
  YutSaves *self = YUT_SAVES (object);

  g_free (self->folder);
  g_free (self->current);
  g_free (self->games);

  G_OBJECT_CLASS (yut_saves_parent_class)->finalize (object);
}

static void
yut_saves_class_init (YutSavesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_saves_finalize;
}

static void
yut_saves_init (YutSaves *self)
{
}

YutSaves *
yut_saves_new (const char *folder)
{
  YutSaves *self = g_object_new (YUT_TYPE_SAVES, NULL);

  self->folder = g_strdup (folder);
  self->current = g_build_filename (folder, "current.yut", NULL);
  self->games = g_build_filename (folder, "games", NULL);

  return self;
}

YutRecord *
yut_saves_load_current (YutSaves *self, char **kept_at, GError **error)
{
  YutRecord *record;

  if (!g_file_test (self->current, G_FILE_TEST_EXISTS))
    return NULL;

  record = yut_saves_load (self->current, error);
  self->may_replace = record != NULL;
  if (record == NULL)
    {
      *kept_at = move_aside (self, NULL);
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
yut_saves_write_current (YutSaves *self, const YutRecord *record, GError **error)
{
  g_autofree char *text = yut_record_to_string (record);

  if (!make_folder (self->folder, error) || !clear_the_way (self, error))
    return FALSE;

  self->may_replace = TRUE;
  return g_file_set_contents_full (self->current, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0666, error);
}

void
yut_saves_drop_earlier_copies (YutSaves *self, const YutRecord *record, const char *source)
{
  g_autofree char *twin = name_in_games (self, record);
  g_autofree char *folder = g_path_get_dirname (source);

  /* A copy that cannot be removed is only listed twice. */
  g_unlink (twin);
  if (g_str_equal (folder, self->games))
    g_unlink (source);
}

GStrv
yut_saves_list (YutSaves *self)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autoptr (GDir) games = g_dir_open (self->games, 0, NULL);
  const char *name;

  if (g_file_test (self->current, G_FILE_TEST_EXISTS))
    g_strv_builder_add (paths, self->current);

  while (games != NULL && (name = g_dir_read_name (games)) != NULL)
    if (g_str_has_suffix (name, ".yut"))
      {
        g_autofree char *path = g_build_filename (self->games, name, NULL);

        g_strv_builder_add (paths, path);
      }

  return g_strv_builder_end (paths);
}

gboolean
yut_saves_is_current (YutSaves *self, const char *path)
{
  return g_str_equal (path, self->current);
}

gboolean
yut_saves_delete (const char *path, GError **error)
{
  return check_call (g_unlink (path), path, error);
}

YutRecord *
yut_saves_load (const char *path, GError **error)
{
  /* Reading a pipe or a device could wait for ever. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                           _ ("This is not an ordinary file"));
      return NULL;
    }

  return yut_record_load (path, error);
}
