#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "yut-notation.h"
#include "yut-record.h"
#include "yut-text.h"

/* Bounds the work on one line, and what an error can quote of it. Names have no such limit. */
#define MAX_LINE_BYTES 512

typedef enum
{
  KEY_YUTNORI,
  KEY_RULES,
  KEY_PIECES,
  KEY_BOARD,
  KEY_STICKS,
  KEY_SEED,
  KEY_FIRST,
  KEY_POSITION,
  KEY_PLAYER,
  KEY_THROW,
  KEY_MOVE,
  KEY_END,
} Key;

static const char *const keys[] = {
  "yutnori",  "rules",  "pieces", "board", "sticks", "seed", "first",
  "position", "player", "throw",  "move",  "end",    NULL,
};

typedef struct
{
  guint seen;
  YutSetup setup;
  guint64 seed;
  guint n_players;
  /* Points into the text; it can be read only once the rules are known. */
  const char *position;
  /* Made at the first event. */
  YutRecord *record;
} Reader;

static void
reader_clear (Reader *reader)
{
  yut_setup_clear (&reader->setup);
  g_clear_pointer (&reader->record, yut_record_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
has_seen (const Reader *reader, Key key)
{
  return (reader->seen & (1U << key)) != 0;
}

static gboolean
is_gap (const char *text)
{
  return g_unichar_isspace (g_utf8_get_char (text));
}

/* Cuts the first word off *text. */
static char *
take_word (char **text)
{
  char *word = *text;
  char *end;

  while (is_gap (word))
    word = g_utf8_next_char (word);
  for (end = word; *end != '\0' && !is_gap (end);)
    end = g_utf8_next_char (end);

  *text = *end != '\0' ? g_utf8_next_char (end) : end;
  *end = '\0';
  return word;
}

static gboolean
read_version (const char *word, GError **error)
{
  guint version;

  if (!yut_text_parse_number ("yutnori", word, 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > YUT_RECORD_FORMAT)
    {
      g_set_error (error, YUT_ERROR, YUT_ERROR_NEWER_FORMAT,
                   _ ("The game was saved by a newer version of Yutnori (format %u)"), version);
      return FALSE;
    }

  return TRUE;
}

static gboolean
read_setting (Reader *reader, Key key, const char *word, GError **error)
{
  static const char *const sticks[] = { "app", "real", NULL };
  YutSetup *setup = &reader->setup;
  guint value = 0;
  gboolean ok = TRUE;

  switch (key)
    {
    case KEY_YUTNORI:
      return read_version (word, error);
    case KEY_RULES:
      return yut_rules_parse (word, &setup->rules, error);
    case KEY_PIECES:
      return yut_text_parse_number (keys[key], word, 1, YUT_MAX_PIECES, &setup->n_pieces, error);
    case KEY_SEED:
      return yut_text_parse_seed (word, &reader->seed, error);
    case KEY_BOARD:
      ok = yut_text_parse_choice (keys[key], word, yut_shape_keys, &value, error);
      setup->shape = value;
      return ok;
    case KEY_STICKS:
      ok = yut_text_parse_choice (keys[key], word, sticks, &value, error);
      setup->real_sticks = value != 0;
      return ok;
    case KEY_FIRST:
      if (!g_str_equal (word, "highest"))
        ok = yut_text_parse_number (keys[key], word, 1, YUT_MAX_SEATS, &value, error);
      setup->first_seat = value == 0 ? YUT_HIGHEST_THROW_STARTS : value - 1;
      return ok;
    default:
      g_return_val_if_reached (FALSE);
    }
}

static gboolean
read_player (Reader *reader, char *text, GError **error)
{
  guint kind;

  if (reader->n_players == YUT_MAX_SEATS)
    return yut_invalid (error, _ ("The number of players does not fit the rules"));
  if (!yut_text_parse_choice ("player", take_word (&text), yut_player_kind_keys, &kind, error))
    return FALSE;

  reader->setup.kinds[reader->n_players] = kind;
  yut_setup_set_name (&reader->setup, reader->n_players++, text);
  return TRUE;
}

static gboolean
start_record (Reader *reader, GError **error)
{
  YutSetup *setup = &reader->setup;
  YutPosition start = { 0 };

  if (!has_seen (reader, KEY_RULES))
    return yut_invalid (error, _ ("The game does not say which rules it follows"));

  setup->n_sides = reader->n_players / yut_rules_count_seats (&setup->rules, 1);
  if (setup->n_sides < 2 || setup->n_sides > YUT_MAX_SIDES
      || yut_setup_count_seats (setup) != reader->n_players)
    return yut_invalid (error, _ ("The number of players does not fit the rules"));
  if (setup->first_seat != YUT_HIGHEST_THROW_STARTS && setup->first_seat >= reader->n_players)
    return yut_invalid (error, _ ("The player who starts is not in the game"));

  if (!has_seen (reader, KEY_PIECES))
    setup->n_pieces = yut_rules_usual_pieces (&setup->rules, setup->n_sides);
  if (!has_seen (reader, KEY_BOARD))
    setup->shape = yut_preset_info (setup->rules.preset)->shape;

  if (reader->position != NULL)
    {
      if (!yut_position_parse (reader->position, &setup->rules, &start, error))
        return FALSE;
      if (start.n_sides != setup->n_sides)
        return yut_invalid (error, _ ("The number of players does not fit the position"));
    }

  reader->record = yut_record_new (setup, reader->seed, reader->position != NULL ? &start : NULL);
  return TRUE;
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
read_values (Reader *reader, Key key, const char *text, GError **error)
{
  g_auto (GStrv) words = yut_text_split (text, error);
  YutThrow result;

  if (words == NULL)
    return FALSE;
  if (key == KEY_MOVE)
    return read_move (reader->record, words, error);
  if (g_strv_length (words) != (key == KEY_END ? 0 : 1))
    return yut_invalid (error, _ ("“%s” has the wrong number of words after it"), keys[key]);
  if (key == KEY_THROW)
    return yut_throw_parse (words[0], &result, error)
           && yut_record_add_throw (reader->record, result, error);

  return key == KEY_END || read_setting (reader, key, words[0], error);
}

static gboolean
read_line (Reader *reader, char *line, GError **error)
{
  gsize length = strlen (g_strchomp (line));
  const char *word = take_word (&line);
  int key = yut_text_find (keys, word);

  if (reader->seen == 0 && key != KEY_YUTNORI)
    return yut_invalid (error, _ ("This is not a saved game of Yutnori"));
  if (length > MAX_LINE_BYTES && key != KEY_PLAYER)
    return yut_invalid (error, _ ("The line is too long"));
  if (key < 0)
    return yut_invalid (error, _ ("Unknown word “%s”"), word);
  if (has_seen (reader, KEY_END) || (key < KEY_PLAYER && has_seen (reader, key))
      || (key < KEY_THROW && reader->record != NULL))
    return yut_invalid (error, _ ("“%s” is out of place"), word);

  reader->seen |= 1U << key;
  if (key == KEY_PLAYER)
    return read_player (reader, line, error);
  if (key == KEY_POSITION)
    {
      reader->position = line;
      return TRUE;
    }
  if (key >= KEY_THROW && reader->record == NULL && !start_record (reader, error))
    return FALSE;

  return read_values (reader, key, line, error);
}

/* Returns UTF-8, if that is what @data was, without a byte-order mark and with room for a NUL. */
static GString *
decode (const char *data, gsize length)
{
  if (length >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    {
      gsize written;
      g_autofree char *text =
          g_convert (data, (gssize) length, "UTF-8", "UTF-16", NULL, &written, NULL);

      if (text != NULL)
        return g_string_new_len (text, (gssize) written);
    }
  if (length >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0)
    return g_string_new_len (data + 3, (gssize) length - 3);

  return g_string_new_len (data, (gssize) length);
}

YutRecord *
yut_record_parse (const char *data, gsize length, GError **error)
{
  g_auto (Reader) reader = { 0 };
  g_autoptr (GString) text = NULL;
  guint number = 1;

  if (length > YUT_RECORD_MAX_BYTES)
    {
      g_set_error (error, YUT_ERROR, YUT_ERROR_TOO_LARGE,
                   _ ("The file is larger than 1 MiB, too large to be a saved game"));
      return NULL;
    }

  text = decode (data, length);
  for (char *line = text->str, *limit = line + text->len; line < limit; number++)
    {
      char *end = line;
      char *next;
      gboolean ok;

      while (end < limit && *end != '\n' && *end != '\r')
        end++;
      next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
      *end = '\0';

      if (g_utf8_validate_len (line, end - line, NULL))
        ok = yut_text_is_blank (line) || read_line (&reader, line, error);
      else
        ok = yut_invalid (error, _ ("The text is not UTF-8"));
      if (!ok)
        {
          /* Translators: this stands before a sentence that says what is wrong. */
          g_prefix_error (error, _ ("Line %u: "), number);
          return NULL;
        }
      line = next;
    }

  if (reader.seen == 0)
    yut_invalid (error, _ ("The file is empty"));
  else if (!has_seen (&reader, KEY_END))
    yut_invalid (error, _ ("The file is cut short after line %u"), number - 1);
  else
    return g_steal_pointer (&reader.record);

  return NULL;
}

YutRecord *
yut_record_load (const char *path, GError **error)
{
  /* One byte more than is allowed shows that a file is too large, without reading it all. */
  g_autoptr (GString) buffer = g_string_sized_new (YUT_RECORD_MAX_BYTES + 1);
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  gsize length = 0;
  gssize count = fd < 0 ? -1 : 1;
  int cause;

  while (count > 0 && length <= YUT_RECORD_MAX_BYTES)
    {
      count = read (fd, buffer->str + length, YUT_RECORD_MAX_BYTES + 1 - length);
      length += MAX (count, 0);
    }
  cause = errno;
  if (fd >= 0)
    close (fd);

  if (count < 0)
    {
      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (cause),
                           g_strerror (cause));
      return NULL;
    }

  return yut_record_parse (buffer->str, length, error);
}
