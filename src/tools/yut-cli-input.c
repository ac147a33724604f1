#include "yut-cli-input.h"

#include <stdio.h>

#define FIRST_SURROGATE 0xd800
#define FIRST_LOW_SURROGATE 0xdc00
#define SURROGATE_BITS 10

/* Neither 0xff nor 0xfe is ever part of UTF-8, so one that begins no mark makes a bad line. */
static YutInput
read_mark (GString *line)
{
  int first = getchar ();
  int second;

  if (first != 0xff && first != 0xfe)
    {
      ungetc (first, stdin);
      return YUT_INPUT_UTF8;
    }

  second = getchar ();
  if ((first ^ second) == 1)
    return first == 0xff ? YUT_INPUT_UTF16_LE : YUT_INPUT_UTF16_BE;

  g_string_append_c (line, (char) first);
  ungetc (second, stdin);
  return YUT_INPUT_UTF8;
}

static int
read_unit (YutInput input)
{
  int first = getchar ();
  int second;

  if (input == YUT_INPUT_UTF8 || first == EOF)
    return first;

  second = getchar ();
  if (second == EOF)
    return FIRST_SURROGATE;

  return input == YUT_INPUT_UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* Half a pair stays as it is, which is not valid UTF-8 either. */
static void
append_utf16 (GString *line, gunichar unit, gunichar before)
{
  if (unit >> SURROGATE_BITS == FIRST_LOW_SURROGATE >> SURROGATE_BITS
      && before >> SURROGATE_BITS == FIRST_SURROGATE >> SURROGATE_BITS)
    {
      g_string_truncate (line, line->len - g_unichar_to_utf8 (before, NULL));
      unit = 0x10000 + ((before - FIRST_SURROGATE) << SURROGATE_BITS) + unit - FIRST_LOW_SURROGATE;
    }

  g_string_append_unichar (line, unit);
}

gboolean
yut_input_read_line (YutInput *input, GString *line)
{
  int before = 0;
  int unit;

  g_string_truncate (line, 0);
  if (*input == YUT_INPUT_UNREAD)
    *input = read_mark (line);

  for (; (unit = read_unit (*input)) != EOF && unit != '\n' && unit != '\r'; before = unit)
    {
      if (line->len > YUT_MAX_LINE_BYTES)
        continue;
      if (*input == YUT_INPUT_UTF8)
        g_string_append_c (line, (char) unit);
      else
        append_utf16 (line, unit, before);
    }

  return unit != EOF || line->len > 0;
}
