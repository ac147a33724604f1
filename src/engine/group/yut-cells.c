#include "yut-cells.h"

#define BYTE_ORDER_MARK 0xfeff

char *
yut_cells_tidy (const char *text)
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

char *
yut_cells_read (const char *cell)
{
  char *text = yut_cells_tidy (cell);

  while (*text == '"' && g_regex_match_simple ("^\"[^\"]*+(?:\"\"[^\"]*+)++\"$", text, 0, 0))
    {
      g_autoptr (GString) inner = g_string_new_len (text + 1, (gssize) strlen (text) - 2);

      g_string_replace (inner, "\"\"", "\"", 0);
      g_free (text);
      text = yut_cells_tidy (inner->str);
    }

  return text;
}

static gboolean
is_line_end (char letter)
{
  return letter == '\n' || letter == '\r';
}

/* The mark that closes the cell which @opening opens, if a line break comes first; or NULL. */
static const char *
find_end_of_broken_cell (const char *opening)
{
  const char *end = opening + 1 + strcspn (opening + 1, "\"\t");
  gboolean is_broken;

  while (g_str_has_prefix (end, "\"\""))
    end += 2 + strcspn (end + 2, "\"\t");
  is_broken = memchr (opening, '\n', end - opening) != NULL
              || memchr (opening, '\r', end - opening) != NULL;

  return is_broken && *end == '"' && strchr ("\t\r\n", end[1 + strspn (end + 1, " ")]) != NULL
             ? end
             : NULL;
}

static void
append_unbroken (GString *text, const char *opening, const char *closing, GString *breaks)
{
  for (const char *p = opening + 1; p < closing; p += *p == '"' ? 2 : 1)
    {
      g_string_append_c (text, is_line_end (*p) ? ' ' : *p);
      if (is_line_end (*p) && !g_str_has_prefix (p, "\r\n"))
        g_string_append (breaks, "\n");
    }
}

GString *
yut_cells_join_broken (const char *text, gsize length)
{
  g_autoptr (GString) source = g_string_new_len (text, (gssize) length);
  g_autoptr (GString) breaks = g_string_new (NULL);
  GString *joined = g_string_sized_new (length);
  const char *first = source->str + (g_str_has_prefix (source->str, "\xef\xbb\xbf") ? 3 : 0);

  for (const char *p = source->str; p < source->str + length; p++)
    {
      gboolean opens = *p == '"' && (p == first || p[-1] == '\t' || is_line_end (p[-1]));
      const char *closing = opens ? find_end_of_broken_cell (p) : NULL;

      if (closing != NULL)
        {
          append_unbroken (joined, p, closing, breaks);
          p = closing;
          continue;
        }
      if (is_line_end (*p))
        {
          g_string_append (joined, breaks->str);
          g_string_truncate (breaks, 0);
        }
      g_string_append_c (joined, *p);
    }

  return joined;
}

void
yut_cells_append (GString *text, const char *cell)
{
  g_autoptr (GString) doubled = g_string_new (cell);

  if (g_string_replace (doubled, "\"", "\"\"", 0) % 2 == 1 && *cell == '"')
    g_string_append_printf (text, "\"%s\"", doubled->str);
  else
    g_string_append (text, cell);
}
