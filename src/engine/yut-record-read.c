#include <glib/gi18n.h>

#include "yut-lines.h"
#include "yut-notation.h"
#include "yut-record-header.h"

/* Bounds the work on one line, and what an error can quote of it. Names have no such limit. */
#define MAX_LINE_BYTES 512

#define LAST_CARD 9999

typedef struct
{
  YutHeader header;
  /* The line that is being read or, after an error, the one at fault. */
  guint line;
  /* Made at the first event. */
  YutRecord *record;
  /* Who makes the next event. */
  guint player;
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
add_event (Reader *reader, YutEvent *event, GError **error)
{
  event->player = reader->player;
  if (!yut_record_add_event (reader->record, event, error))
    return FALSE;

  reader->player =
      yut_record_get_player_in_line (reader->record, yut_record_get_length (reader->record));
  return TRUE;
}

static gboolean
read_move (Reader *reader, const char *text, GError **error)
{
  const YutRules *rules = yut_record_get_rules (reader->record);
  g_auto (GStrv) words = yut_text_split (text, error);
  YutEvent event = { .kind = YUT_EVENT_MOVE };
  YutGroup end = { 0 };

  if (words == NULL)
    return FALSE;

  event.move.stacks = g_strv_length (words) == 4 && g_str_equal (words[3], "stack");
  if (g_strv_length (words) != (event.move.stacks ? 4 : 3))
    return yut_invalid (error, _ ("A move needs a throw, a piece and where it ends"));
  if (!yut_throw_parse (words[0], &event.move.result, error)
      || !yut_group_parse (words[1], rules, &event.move.group, error)
      || !yut_group_parse (words[2], rules, &end, error))
    return FALSE;

  event.move.to = end.place;
  return add_event (reader, &event, error);
}

static gboolean
read_throw (Reader *reader, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_key_split_values (YUT_KEY_THROW, text, 1, 2, error);
  YutEvent event = { .kind = YUT_EVENT_THROW };
  guint source = yut_record_get_source (reader->record, reader->player);

  if (words == NULL || !yut_throw_parse (words[0], &event.result, error)
      || (words[1] != NULL
          && !yut_text_parse_choice ("sticks", words[1], yut_source_keys, &source, error)))
    return FALSE;

  event.source = source;
  return add_event (reader, &event, error);
}

static gboolean
read_by (Reader *reader, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_key_split_values (YUT_KEY_BY, text, 2, 2, error);
  YutMention mention;

  return words != NULL && yut_mention_read (&mention, words, error)
         && yut_mention_find_player (&mention, yut_record_get_setup (reader->record),
                                     &reader->player, error);
}

static gboolean
read_card (Reader *reader, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_key_split_values (YUT_KEY_CARD, text, 1, 1, error);
  YutNotes notes = *yut_record_get_notes (reader->record);

  if (words == NULL || !yut_text_parse_number ("card", words[0], 1, LAST_CARD, &notes.card, error))
    return FALSE;
  if (!yut_record_earns_card (reader->record))
    return yut_invalid (error, _ ("“%s” is out of place"), "card");

  yut_record_set_notes (reader->record, &notes);
  return TRUE;
}

static gboolean
read_event (Reader *reader, YutKey key, const char *text, GError **error)
{
  g_auto (GStrv) words = NULL;

  if (key == YUT_KEY_THROW)
    return read_throw (reader, text, error);
  if (key == YUT_KEY_MOVE)
    return read_move (reader, text, error);
  if (key == YUT_KEY_BY)
    return read_by (reader, text, error);
  if (key == YUT_KEY_CARD)
    return read_card (reader, text, error);

  words = yut_key_split_values (key, text, 0, 0, error);
  return words != NULL;
}

static gboolean
start_record (Reader *reader, GError **error)
{
  reader->record = yut_header_start_record (&reader->header, &reader->line, error);
  if (reader->record == NULL)
    return FALSE;

  reader->player = yut_record_get_player_in_line (reader->record, 0);
  yut_record_set_notes (reader->record, &reader->header.notes);
  return TRUE;
}

static gboolean
read_line (char *line, gpointer data, GError **error)
{
  Reader *reader = data;
  gboolean is_blank = yut_text_is_blank (line);
  gsize length = strlen (g_strchomp (line));
  const char *word = yut_text_take_word (&line);
  int key = yut_text_find (yut_record_keys, word);
  gboolean has_name = key >= YUT_KEY_PLAYER && key <= YUT_KEY_LATECOMER;

  if (is_blank)
    return TRUE;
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

  return (reader->record != NULL || start_record (reader, error))
         && read_event (reader, key, line, error);
}

YutRecord *
yut_record_parse (const char *data, gsize length, GError **error)
{
  g_auto (Reader) reader = { 0 };
  g_autoptr (GString) text = NULL;

  if (length > YUT_RECORD_MAX_BYTES)
    {
      g_set_error (error, YUT_ERROR, YUT_ERROR_TOO_LARGE,
                   _ ("The file is larger than 1 MiB, too large to be a saved game"));
      return NULL;
    }

  text = g_string_new_len (data, (gssize) length);
  if (!yut_lines_read (text, read_line, &reader, &reader.line, error)
      || !yut_lines_check_whole (has_seen (&reader, YUT_KEY_YUTNORI),
                                 has_seen (&reader, YUT_KEY_END), reader.line, error))
    return NULL;

  /* What is owed is owed at the end, whatever was paid on the way. */
  reader.header.notes.card = yut_record_get_notes (reader.record)->card;
  yut_record_set_notes (reader.record, &reader.header.notes);

  return g_steal_pointer (&reader.record);
}

YutRecord *
yut_record_load (const char *path, GError **error)
{
  g_autoptr (GString) text = yut_lines_load (path, YUT_RECORD_MAX_BYTES, error);

  return text != NULL ? yut_record_parse (text->str, text->len, error) : NULL;
}
