#include "yut-save-files.h"

#include <glib/gstdio.h>

#include "yut-text.h"

#define SUFFIX ".yut"
#define DIGEST_LENGTH 16

static char *
name_undone (const char *path)
{
  gsize stem = strlen (path) - (g_str_has_suffix (path, SUFFIX) ? strlen (SUFFIX) : 0);

  return g_strdup_printf ("%.*s.redo", (int) stem, path);
}

static gboolean
write_record (const char *path, const char *unfinished, const YutRecord *record, GError **error)
{
  g_autofree char *text = yut_record_to_readable_string (record, error);

  return text != NULL && yut_files_write (path, unfinished, text, error);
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
  YutNotes notes;
  g_autofree char *text = NULL;

  if (yut_record_get_length (longer) <= yut_record_get_length (record))
    return FALSE;

  start = yut_record_copy (longer);
  yut_record_truncate (start, yut_record_get_length (record));

  /* A kill between the two files can leave one with a later clock. */
  notes = *yut_record_get_notes (start);
  notes.seconds = yut_record_get_notes (record)->seconds;
  yut_record_set_notes (start, &notes);
  start_text = yut_record_to_string (start);
  text = yut_record_to_string (record);

  return g_str_equal (start_text, text);
}

YutRecord *
yut_save_files_load (const char *path, GError **error)
{
  g_autoptr (GString) text = yut_files_read (path, YUT_RECORD_MAX_BYTES, error);

  return text != NULL ? yut_record_parse (text->str, text->len, error) : NULL;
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
