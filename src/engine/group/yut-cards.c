#include "yut-cards.h"

#include <glib/gi18n.h>

#include "yut-cells.h"
#include "yut-lines.h"

#define MAGIC "yutnori-deck"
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
      g_autofree char *cell = yut_cells_read (cells[i]);

      if (*cell != '\0' && front == NULL)
        front = g_steal_pointer (&cell);
      else if (*cell != '\0')
        g_string_append_printf (back, back->len > 0 ? JOINER "%s" : "%s", cell);
    }
  if (front == NULL)
    return TRUE;

  /* Once joined it is one cell, and must read the same when the deck is opened again. */
  answer = yut_cells_read (back->str);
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
    reader->name = yut_cells_tidy (line);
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

      yut_cells_append (g_string_append (text, prefix), card->front);
      if (card->back != NULL)
        yut_cells_append (g_string_append_c (text, '\t'), card->back);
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
  g_autoptr (GString) joined = length <= YUT_DECK_MAX_BYTES
                                   ? yut_cells_join_broken (text, length)
                                   : g_string_new_len (text, (gssize) length);
  guint number;

  return read_lines (joined->str, joined->len, read_card, cards, &number, error)
             ? g_steal_pointer (&cards)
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
  g_autofree char *line = yut_cells_tidy (name);
  GString *text = g_string_new (NULL);

  g_string_printf (text, MAGIC " %d\nname %s\n", YUT_DECK_FORMAT, line);
  append_cards (text, cards, "card ");
  return g_string_free (g_string_append (text, "end\n"), FALSE);
}
