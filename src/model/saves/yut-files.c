#include "yut-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "yut-lines.h"

/* Some file systems cannot sync a folder, and keep a rename in order without it. */
static void
sync_folder_of (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }
}

GString *
yut_files_read (const char *path, gsize most, GError **error)
{
  /* Reading a pipe or a device could wait for ever. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                           _ ("This is not an ordinary file"));
      return NULL;
    }

  return yut_lines_load (path, most, error);
}

gboolean
yut_files_write (const char *path, const char *unfinished, const char *text, GError **error)
{
  if (!g_file_set_contents_full (unfinished, text, -1, G_FILE_SET_CONTENTS_DURABLE, 0666, error)
      || !yut_check_call (g_rename (unfinished, path), path, error))
    {
      g_unlink (unfinished);
      return FALSE;
    }

  sync_folder_of (path);
  return TRUE;
}

gboolean
yut_files_store (const char *path, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *unfinished = g_strconcat (path, ".part", NULL);

  return yut_files_make_folder (folder, error) && yut_files_write (path, unfinished, text, error);
}

gboolean
yut_files_make_folder (const char *path, GError **error)
{
  return yut_check_call (g_mkdir_with_parents (path, 0700), path, error);
}

gboolean
yut_files_is_taken (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

char *
yut_files_move_aside (const char *path, const char *suffix, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  for (guint number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s/unreadable-%u%s", folder, number, suffix);

      if (!yut_files_is_taken (aside))
        return yut_check_call (g_rename (path, aside), path, error) ? g_steal_pointer (&aside)
                                                                    : NULL;
    }
}

gboolean
yut_check_call (int result, const char *path, GError **error)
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
