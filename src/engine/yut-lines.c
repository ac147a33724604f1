#include "yut-lines.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

gboolean
yut_lines_read (GString *text, YutLineFunc func, gpointer data, guint *number, GError **error)
{
  char *line =
      text->str + (g_str_has_prefix (text->str, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0);
  const char *limit = text->str + text->len;

  for (*number = 1; line < limit; (*number)++)
    {
      char *end = line;
      char *next;

      while (end < limit && *end != '\n' && *end != '\r')
        end++;
      next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
      *end = '\0';

      if (!yut_text_check_utf8 (line, end - line, error) || !func (line, data, error))
        {
          yut_error_name_line (error, *number);
          return FALSE;
        }
      line = next;
    }

  return TRUE;
}

GString *
yut_lines_load (const char *path, gsize most, GError **error)
{
  g_autoptr (GIOChannel) file = g_io_channel_new_file (path, "r", error);
  g_autoptr (GString) text = NULL;
  gsize length = 0;

  if (file == NULL)
    return NULL;

  text = g_string_sized_new (most + 1);
  g_io_channel_set_encoding (file, NULL, NULL);
  if (g_io_channel_read_chars (file, text->str, most + 1, &length, error) == G_IO_STATUS_ERROR)
    return NULL;

  return g_string_set_size (g_steal_pointer (&text), length);
}

gboolean
yut_lines_check_version (const char *key, const char *word, guint newest, GError **error)
{
  guint version;

  if (!yut_text_parse_number (key, word, 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > newest)
    g_set_error (error, YUT_ERROR, YUT_ERROR_NEWER_FORMAT,
                 _ ("The file was saved by a newer version of Yutnori (format %u)"), version);

  return version <= newest;
}

gboolean
yut_lines_check_whole (gboolean has_begun, gboolean has_ended, guint number, GError **error)
{
  if (!has_begun)
    return yut_invalid (error, _ ("The file is empty"));

  return has_ended || yut_invalid (error, _ ("The file is cut short after line %u"), number - 1);
}
