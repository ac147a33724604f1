#include "yut-text.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK 0xfeff

G_DEFINE_QUARK (yut_error, yut_error)

static gboolean
is_space (gunichar c)
{
  return g_unichar_isspace (c) || c == BYTE_ORDER_MARK;
}

static gboolean
is_gap (const char *text)
{
  return g_unichar_isspace (g_utf8_get_char (text));
}

static gboolean
is_joiner (char c)
{
  return c != '\0' && strchr (",/+@=", c) != NULL;
}

gboolean
yut_invalid (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (YUT_ERROR, YUT_ERROR_INVALID, format, arguments));
  va_end (arguments);

  return FALSE;
}

void
yut_error_name_line (GError **error, guint line)
{
  /* Translators: this stands before a sentence that says what is wrong. */
  g_prefix_error (error, _ ("Line %u: "), line);
}

gboolean
yut_text_check_utf8 (const char *text, gsize length, GError **error)
{
  return g_utf8_validate_len (text, length, NULL)
         || yut_invalid (error, _ ("The text is not UTF-8. Save it as UTF-8, and try again."));
}

GStrv
yut_text_split (const char *text, GError **error)
{
  g_autofree char *composed = NULL;
  g_autoptr (GString) tidy = g_string_new (NULL);
  gboolean after_space = FALSE;

  if (!yut_text_check_utf8 (text, strlen (text), error))
    return NULL;

  /* Korean keyboards can give full-width digits, and macOS gives Hangul letter by letter. */
  composed = g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE);
  for (const char *p = composed; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!is_space (c))
        {
          if (after_space && tidy->len > 0 && !is_joiner (*p)
              && !is_joiner (tidy->str[tidy->len - 1]))
            g_string_append_c (tidy, ' ');
          g_string_append_unichar (tidy, g_unichar_iscntrl (c) ? 0xfffd : g_unichar_tolower (c));
        }
      after_space = is_space (c);
    }

  return g_strsplit (tidy->str, " ", -1);
}

char *
yut_text_take_word (char **text)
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

char *
yut_text_dup_line (const char *text)
{
  g_autofree char *line = g_utf8_make_valid (text, -1);

  for (char *p = line; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p))
      *p = ' ';

  return *g_strstrip (line) != '\0' ? g_steal_pointer (&line) : NULL;
}

gboolean
yut_text_is_blank (const char *line)
{
  while (*line != '\0' && is_space (g_utf8_get_char_validated (line, -1)))
    line = g_utf8_next_char (line);

  return *line == '\0' || *line == '#';
}

int
yut_text_find (const char *const *words, const char *word)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (words[i], word) == 0)
      return i;

  return -1;
}

gboolean
yut_text_parse_choice (
    const char *key, const char *word, const char *const *choices, guint *index, GError **error)
{
  int found = yut_text_find (choices, word);

  if (found < 0)
    {
      g_autofree char *list = g_strjoinv (", ", (GStrv) choices);

      /* Translators: a word, the setting that it was given for, and the words that are allowed. */
      yut_invalid (error, _ ("Unknown word “%s” for %s (choose from %s)"), word, key, list);
      return FALSE;
    }

  *index = found;
  return TRUE;
}

gboolean
yut_text_parse_number (
    const char *key, const char *word, guint min, guint max, guint *number, GError **error)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (word, 10, min, max, &value, NULL))
    {
      /* Translators: a word, the setting that it was given for, and the lowest and highest number.
       */
      yut_invalid (error, _ ("“%s” is out of range for %s (a whole number from %u to %u)"), word,
                   key, min, max);
      return FALSE;
    }

  *number = value;
  return TRUE;
}

gboolean
yut_text_parse_seed (const char *word, guint64 *seed, GError **error)
{
  return g_ascii_string_to_unsigned (word, 10, 0, G_MAXUINT64, seed, NULL)
         || yut_invalid (
             error, _ ("“%s” is not a seed (a whole number from 0 that fits in 64 bits)"), word);
}
