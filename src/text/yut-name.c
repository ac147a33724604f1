#include "yut-name.h"

/* Pango takes a line's direction from its first letter, even an isolated one, so a left-to-right
 * mark (U+200E) goes before the isolate (U+2068). */
#define NAME_START "\xE2\x80\x8E\xE2\x81\xA8"

#define FIRST_ISOLATE 0x2066
#define LAST_ISOLATE 0x2069
#define HANGUL_FILLER 0x3164

static gboolean
is_space (gunichar letter)
{
  return g_unichar_isspace (letter) || letter == HANGUL_FILLER;
}

static gboolean
is_invisible (gunichar letter)
{
  return g_unichar_type (letter) == G_UNICODE_FORMAT;
}

/* GLib does not know a letter's direction, but Unicode keeps these blocks for right to left. */
static gboolean
can_turn_text (gunichar letter)
{
  static const gunichar ranges[][2] = {
    { 0x0590, 0x08FF },
    { 0xFB1D, 0xFDFF },
    { 0xFE70, 0xFEFC },
    { 0x10800, 0x10FFF },
    { 0x1E800, 0x1EFFF },
    /* The right-to-left mark, embeddings and overrides. */
    { 0x200F, 0x200F },
    { 0x202A, 0x202E },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ranges); i++)
    if (letter >= ranges[i][0] && letter <= ranges[i][1])
      return TRUE;

  return FALSE;
}

char *
yut_name_dup_key (const char *name)
{
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *plain = NULL;
  g_autofree char *folded = NULL;

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar letter = g_utf8_get_char (p);

      if (!is_space (letter) && !is_invisible (letter))
        g_string_append_unichar (words, letter);
      else if (is_space (letter) && !g_str_has_suffix (words->str, " "))
        g_string_append_c (words, ' ');
    }

  plain = g_utf8_normalize (g_strstrip (words->str), -1, G_NORMALIZE_ALL);
  folded = g_utf8_casefold (plain, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL_COMPOSE);
}

gboolean
yut_name_equal (const char *a, const char *b)
{
  g_autofree char *first = yut_name_dup_key (a);
  g_autofree char *second = yut_name_dup_key (b);

  return g_str_equal (first, second);
}

gboolean
yut_name_is_blank (const char *name)
{
  return yut_name_equal (name, "");
}

char *
yut_name_dup_trimmed (const char *name)
{
  const char *end = name + strlen (name);

  if (yut_name_is_blank (name))
    return g_strdup ("");

  while (is_space (g_utf8_get_char (name)))
    name = g_utf8_next_char (name);
  while (is_space (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);

  return g_strndup (name, end - name);
}

char *
yut_name_dup_isolated (const char *name)
{
  GString *shown = g_string_new (NULL);
  gboolean turns = FALSE;

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar letter = g_utf8_get_char (p);

      turns = turns || can_turn_text (letter);
      /* The name's own isolates could end ours, or be ended in its place. */
      if (letter < FIRST_ISOLATE || letter > LAST_ISOLATE)
        g_string_append_unichar (shown, letter);
    }

  if (turns)
    g_string_append (g_string_prepend (shown, NAME_START), YUT_NAME_END);

  return g_string_free (shown, FALSE);
}
