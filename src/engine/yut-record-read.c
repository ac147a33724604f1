#include <glib/gi18n.h>

#include "yut-notation.h"
#include "yut-record-header.h"
#include "yut-text.h"

/* Bounds the work on one line, and what an error can quote of it. Names have no such limit. */
#define MAX_LINE_BYTES 512

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  YutHeader header;
  /* The line that is being read or, after an error, the one at fault. */
  guint line;
  /* Made at the first event. */
  YutRecord *record;
} Reader;

static void
reader_clear (Reader *reader)
{
  yut_setup_clear (&reader->header.setup);
  g_clear_pointer (&reader->record, yut_record_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
has_seen (const Reader *reader, YutKey key)
{
  return reader->header.lines[key] > 0;
}

static gboolean
read_move (YutRecord *record, GStrv words, GError **error)
{
  const YutRules *rules = yut_record_get_rules (record);
  YutMove move = { .stacks = g_strv_length (words) == 4 && g_str_equal (words[3], "stack") };
  YutGroup end = { 0 };

  if (g_strv_length (words) != (move.stacks ? 4 : 3))
    return yut_invalid (error, _ ("A move needs a throw, a piece and where it ends"));
  if (!yut_throw_parse (words[0], &move.result, error)
      || !yut_group_parse (words[1], rules, &move.group, error)
      || !yut_group_parse (words[2], rules, &end, error))
    return FALSE;

  move.to = end.place;
  return yut_record_add_move (record, move, error);
}

static gboolean
read_event (YutRecord *record, YutKey key, const char *text, GError **error)
{
  guint n_words = key == YUT_KEY_THROW ? 1 : 0;
  g_auto (GStrv) words = key == YUT_KEY_MOVE
                             ? yut_text_split (text, error)
                             : yut_key_split_values (key, text, n_words, n_words, error);
  YutThrow result;

  if (words == NULL)
    return FALSE;
  if (key == YUT_KEY_MOVE)
    return read_move (record, words, error);

  return key == YUT_KEY_END
         || (yut_throw_parse (words[0], &result, error)
             && yut_record_add_throw (record, result, error));
}

static gboolean
read_line (Reader *reader, char *line, GError **error)
{
  gsize length = strlen (g_strchomp (line));
  const char *word = yut_text_take_word (&line);
  int key = yut_text_find (yut_record_keys, word);
  gboolean has_name = key >= YUT_KEY_PLAYER && key <= YUT_KEY_MEMBER;

  if (!has_seen (reader, YUT_KEY_YUTNORI) && key != YUT_KEY_YUTNORI)
    return yut_invalid (error, _ ("This is not a saved game of Yutnori"));
  if (length > MAX_LINE_BYTES && !has_name)
    return yut_invalid (error, _ ("The line is too long"));
  if (key < 0)
    return yut_invalid (error, _ ("Unknown word “%s”"), word);
  if (has_seen (reader, YUT_KEY_END) || (key < YUT_KEY_PLAYER && has_seen (reader, key))
      || (key < YUT_KEY_THROW && reader->record != NULL))
    return yut_invalid (error, _ ("“%s” is out of place"), word);

  reader->header.lines[key] = reader->line;
  if (key < YUT_KEY_THROW)
    return yut_header_read_line (&reader->header, key, line, error);
  if (reader->record == NULL)
    reader->record = yut_header_start_record (&reader->header, &reader->line, error);

  return reader->record != NULL && read_event (reader->record, key, line, error);
}

YutRecord *
yut_record_parse (const char *data, gsize length, GError **error)
{
  g_auto (Reader) reader = { .line = 1 };
  g_autoptr (GString) text = NULL;

  if (length > YUT_RECORD_MAX_BYTES)
    {
      g_set_error (error, YUT_ERROR, YUT_ERROR_TOO_LARGE,
                   _ ("The file is larger than 1 MiB, too large to be a saved game"));
      return NULL;
    }

  text = g_string_new_len (data, (gssize) length);
  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));

  for (char *line = text->str, *limit = line + text->len; line < limit; reader.line++)
    {
      char *end = line;
      char *next;

      while (end < limit && *end != '\n' && *end != '\r')
        end++;
      next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
      *end = '\0';

      if (!yut_text_check_utf8 (line, end - line, error)
          || !(yut_text_is_blank (line) || read_line (&reader, line, error)))
        {
          yut_error_name_line (error, reader.line);
          return NULL;
        }
      line = next;
    }

  if (!has_seen (&reader, YUT_KEY_YUTNORI))
    yut_invalid (error, _ ("The file is empty"));
  else if (!has_seen (&reader, YUT_KEY_END))
    yut_invalid (error, _ ("The file is cut short after line %u"), reader.line - 1);
  else
    return g_steal_pointer (&reader.record);

  return NULL;
}

YutRecord *
yut_record_load (const char *path, GError **error)
{
  g_autoptr (GIOChannel) file = g_io_channel_new_file (path, "r", error);
  /* One byte more than is allowed shows that a file is too large, without reading it all. */
  g_autoptr (GString) buffer = g_string_sized_new (YUT_RECORD_MAX_BYTES + 1);
  char *text = buffer->str;
  gsize length;

  if (file == NULL)
    return NULL;

  g_io_channel_set_encoding (file, NULL, NULL);
  if (g_io_channel_read_chars (file, text, YUT_RECORD_MAX_BYTES + 1, &length, error)
      == G_IO_STATUS_ERROR)
    return NULL;

  return yut_record_parse (text, length, error);
}
