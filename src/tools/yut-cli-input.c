#include "yut-cli-input.h"

#include <stdio.h>

gboolean
yut_input_read_line (YutInput *input, GString *line)
{
  int byte = getchar ();

  /* Looking for the rest of a CRLF any sooner would hold up the last line's answer. */
  if (byte == '\n' && input->is_after_return)
    byte = getchar ();

  g_string_truncate (line, 0);
  for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar ())
    if (line->len <= YUT_MAX_LINE_BYTES)
      g_string_append_c (line, (char) byte);

  input->is_after_return = byte == '\r';
  input->number++;

  return byte != EOF || line->len > 0;
}
