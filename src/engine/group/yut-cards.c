#include "yut-cards.h"

#include <glib/gi18n.h>

#include "yut-lines.h"

#define MAGIC "yutnori-deck"
#define BYTE_ORDER_MARK 0xfeff
/* Between the cells of an answer that took several columns. */
#define JOINER " · "

typedef struct
{
  GArray *cards;
  char *name;
  gboolean has_begun;
  gboolean has_ended;
} Reader;

static void
clear_card (gpointer card)
{
  g_free (((YutCard *) card)->front);
  g_free (((YutCard *) card)->back);
}

/* Composed, so that Hangul from macOS counts by syllables too; and with single spaces within. */
static char *
tidy (const char *text)
{
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_DEFAULT_COMPOSE);
  GString *result = g_string_new (NULL);
  gboolean after_space = FALSE;

  for (const char *p = composed; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar letter = g_utf8_get_char (p);
      gboolean is_space =
          g_unichar_isspace (letter) || g_unichar_iscntrl (letter) || letter == BYTE_ORDER_MARK;

      if (!is_space && after_space && result->len > 0)
        g_string_append_c (result, ' ');
      if (!is_space)
        g_string_append_unichar (result, letter);
      after_space = is_space;
    }

  return g_string_free (result, FALSE);
}

/* A spreadsheet doubles a cell's quotation marks, and puts two more around it. Marks that are only
 * around a cell may be the writer's own, and stay. */
static char *
read_cell (const char *cell)
{
  char *text = tidy (cell);

  while (*text == '"' && g_regex_match_simple ("^\"[^\"]*+(?:\"\"[^\"]*+)++\"$", text, 0, 0))
    {
      g_autoptr (GString) inner = g_string_new_len (text + 1, (gssize) strlen (text) - 2);

      g_string_replace (inner, "\"\"", "\"", 0);
      g_free (text);
      text = tidy (inner->str);
    }

  return text;
}

static gboolean
read_card (char *line, gpointer cards, GError **error)
{
  g_auto (GStrv) cells = g_strsplit (line, "\t", -1);
  g_autoptr (GString) back = g_string_new (NULL);
  g_autofree char *front = NULL;
  g_autofree char *answer = NULL;
  glong length;

  for (guint i = 0; cells[i] != NULL; i++)
    {
      g_autofree char *cell = read_cell (cells[i]);

      if (*cell != '\0' && front == NULL)
        front = g_steal_pointer (&cell);
      else if (*cell != '\0')
        g_string_append_printf (back, back->len > 0 ? JOINER "%s" : "%s", cell);
    }
  if (front == NULL)
    return TRUE;

  /* Once joined it is one cell, and must read the same when the deck is opened again. */
  answer = read_cell (back->str);
  length = g_utf8_strlen (front, -1) + g_utf8_strlen (answer, -1);
  if (((GArray *) cards)->len == YUT_MAX_CARDS)
    return yut_invalid (error, _ ("A deck can have 1,000 cards at most"));
  if (length > YUT_MAX_CARD_LENGTH)
    return yut_invalid (error, _ ("A card can have 300 characters at most, and this one has %u"),
                        (guint) length);

  yut_cards_add (cards, front, *answer != '\0' ? answer : NULL);
  return TRUE;
}

static gboolean
read_deck_line (char *line, gpointer data, GError **error)
{
  Reader *reader = data;
  gboolean is_blank = yut_text_is_blank (line);
  const char *word = yut_text_take_word (&line);

  if (is_blank)
    return TRUE;
  if (!reader->has_begun)
    {
      reader->has_begun = TRUE;
      return g_str_equal (word, MAGIC)
                 ? yut_lines_check_version (MAGIC, g_strstrip (line), YUT_DECK_FORMAT, error)
                 : yut_invalid (error, _ ("This is not a deck of Yutnori"));
    }

  if (reader->has_ended || g_str_equal (word, "name") != (reader->name == NULL))
    return yut_invalid (error, _ ("“%s” is out of place"), word);
  if (g_str_equal (word, "card"))
    return read_card (line, reader->cards, error);

  if (g_str_equal (word, "name"))
    reader->name = tidy (line);
  else if (g_str_equal (word, "end"))
    reader->has_ended = TRUE;
  else
    return yut_invalid (error, _ ("Unknown word “%s”"), word);

  return TRUE;
}

static gboolean
read_lines (
    const char *text, gsize length, YutLineFunc func, gpointer data, guint *number, GError **error)
{
  gboolean is_too_large = length > YUT_DECK_MAX_BYTES;
  g_autoptr (GString) copy = NULL;

  /* Its whole lines may show a better reason. */
  while (is_too_large && length > 0 && (length > YUT_DECK_MAX_BYTES || text[length - 1] != '\n'))
    length--;
  copy = g_string_new_len (text, (gssize) length);

  return yut_lines_read (copy, func, data, number, error)
         && (!is_too_large || yut_invalid (error, _ ("The text is too large to be a deck")));
}

static void
append_cards (GString *text, const GArray *cards, const char *prefix)
{
  for (guint i = 0; i < cards->len; i++)
    {
      const YutCard *card = &g_array_index (cards, YutCard, i);

      g_string_append_printf (text, "%s%s", prefix, card->front);
      if (card->back != NULL)
        g_string_append_printf (text, "\t%s", card->back);
      g_string_append_c (text, '\n');
    }
}

GArray *
yut_cards_new (void)
{
  GArray *cards = g_array_new (FALSE, FALSE, sizeof (YutCard));

  g_array_set_clear_func (cards, clear_card);
  return cards;
}

void
yut_cards_add (GArray *cards, const char *front, const char *back)
{
  YutCard card = { g_strdup (front), g_strdup (back) };

  g_array_append_val (cards, card);
}

GArray *
yut_cards_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (GArray) cards = yut_cards_new ();
  guint number;

  return read_lines (text, length, read_card, cards, &number, error) ? g_steal_pointer (&cards)
                                                                     : NULL;
}

char *
yut_cards_to_text (const GArray *cards)
{
  GString *text = g_string_new (NULL);

  append_cards (text, cards, "");
  return g_string_free (text, FALSE);
}

GArray *
yut_cards_parse_deck (const char *text, gsize length, char **name, GError **error)
{
  g_autoptr (GArray) cards = yut_cards_new ();
  Reader reader = { .cards = cards };
  guint number;

  if (!read_lines (text, length, read_deck_line, &reader, &number, error)
      || !yut_lines_check_whole (reader.has_begun, reader.has_ended, number, error)
      || !(cards->len > 0 || yut_invalid (error, _ ("The deck has no cards"))))
    {
      g_free (reader.name);
      return NULL;
    }

  *name = reader.name;
  return g_steal_pointer (&cards);
}

char *
yut_cards_to_deck (const GArray *cards, const char *name)
{
  g_autofree char *line = tidy (name);
  GString *text = g_string_new (NULL);

  g_string_printf (text, MAGIC " %d\nname %s\n", YUT_DECK_FORMAT, line);
  append_cards (text, cards, "card ");
  return g_string_free (g_string_append (text, "end\n"), FALSE);
}
