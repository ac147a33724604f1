#include "yut-save-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "yut-text.h"

#define SUFFIX ".yut"
#define DIGEST_LENGTH 16

static char *
name_undone (const char *path)
{
  gsize stem = strlen (path) - (g_str_has_suffix (path, SUFFIX) ? strlen (SUFFIX) : 0);

  return g_strdup_printf ("%.*s.redo", (int) stem, path);
}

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

static gboolean
write_record (const char *path, const char *unfinished, const YutRecord *record, GError **error)
{
  g_autofree char *text = yut_record_to_readable_string (record, error);

  if (text == NULL)
    return FALSE;

  if (!g_file_set_contents_full (unfinished, text, -1, G_FILE_SET_CONTENTS_DURABLE, 0666, error)
      || !yut_check_call (g_rename (unfinished, path), path, error))
    {
      g_unlink (unfinished);
      return FALSE;
    }

  sync_folder_of (path);
  return TRUE;
}

static char *
digest_texts (const char *text, const char *more)
{
  g_autofree char *both = g_strconcat (text, more, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, both, -1);

  return g_strndup (digest, DIGEST_LENGTH);
}

/* NULL for anything but an ordinary file of a game's size. */
static char *
read_text (const char *path)
{
  char *text = NULL;
  GStatBuf status;

  if (g_stat (path, &status) == 0 && S_ISREG (status.st_mode)
      && (gsize) status.st_size <= YUT_RECORD_MAX_BYTES)
    g_file_get_contents (path, &text, NULL, NULL);

  return text;
}

static gboolean
goes_on_from (const YutRecord *longer, const YutRecord *record)
{
  g_autoptr (YutRecord) start = NULL;
  g_autofree char *start_text = NULL;
  g_autofree char *text = NULL;

  if (yut_record_get_length (longer) <= yut_record_get_length (record))
    return FALSE;

  start = yut_record_copy (longer);
  yut_record_truncate (start, yut_record_get_length (record));
  start_text = yut_record_to_string (start);
  text = yut_record_to_string (record);

  return g_str_equal (start_text, text);
}

YutRecord *
yut_save_files_load (const char *path, GError **error)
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

YutRecord *
yut_save_files_load_undone (const char *path, const YutRecord *record)
{
  g_autofree char *beside = name_undone (path);
  g_autoptr (YutRecord) undone =
      g_file_test (beside, G_FILE_TEST_IS_REGULAR) ? yut_record_load (beside, NULL) : NULL;

  return undone != NULL && goes_on_from (undone, record) ? g_steal_pointer (&undone) : NULL;
}

/* In this order, a kill at any point leaves the longer game in one of the two files. */
gboolean
yut_save_files_write (const char *path,
                      const char *unfinished,
                      const YutRecord *record,
                      const YutRecord *undone,
                      GError **error)
{
  g_autofree char *beside = name_undone (path);

  if ((undone != NULL && !write_record (beside, unfinished, undone, error))
      || !write_record (path, unfinished, record, error))
    return FALSE;
  if (undone == NULL)
    g_unlink (beside);

  return TRUE;
}

gboolean
yut_save_files_are_own_copy (const char *path, const YutRecord *record, const YutRecord *undone)
{
  g_autofree char *seed =
      g_strdup_printf ("\nseed %" G_GUINT64_FORMAT "\n", yut_record_get_seed (record));
  g_autofree char *text = read_text (path);

  /* Most games are told apart without being replayed. */
  if (text == NULL || strstr (text, seed) == NULL)
    return FALSE;

  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *beside = name_undone (path);
  g_autofree char *more = read_text (beside);
  g_autofree char *as_written = digest_texts (text, more);
  g_autofree char *found = yut_save_files_load_digest (path);
  g_autofree char *wanted = yut_save_files_digest (record, undone);

  return g_str_has_prefix (name, as_written) && g_strcmp0 (found, wanted) == 0;
}

char *
yut_save_files_load_digest (const char *path)
{
  g_autoptr (YutRecord) record = yut_save_files_load (path, NULL);
  g_autoptr (YutRecord) undone = record != NULL ? yut_save_files_load_undone (path, record) : NULL;

  return record != NULL ? yut_save_files_digest (record, undone) : NULL;
}

char *
yut_save_files_digest (const YutRecord *record, const YutRecord *undone)
{
  g_autofree char *text = yut_record_to_string (record);
  g_autofree char *more = undone != NULL ? yut_record_to_string (undone) : NULL;

  return digest_texts (text, more);
}

gboolean
yut_save_files_delete (const char *path, GError **error)
{
  g_autoptr (YutRecord) record = yut_save_files_load (path, NULL);
  g_autoptr (YutRecord) undone = record != NULL ? yut_save_files_load_undone (path, record) : NULL;
  g_autofree char *beside = name_undone (path);

  if (!yut_check_call (g_unlink (path), path, error))
    return FALSE;
  if (undone != NULL)
    g_unlink (beside);

  return TRUE;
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
