/* Standard input, line by line, from UTF-8 or from UTF-16 with a byte-order mark. */

#pragma once

#include <glib.h>

#define YUT_MAX_LINE_BYTES 4096

typedef enum
{
  YUT_INPUT_UNREAD,
  YUT_INPUT_UTF8,
  YUT_INPUT_UTF16_LE,
  YUT_INPUT_UTF16_BE,
} YutInput;

/* @input begins as YUT_INPUT_UNREAD. It keeps only enough of a long line to show that it is too
 * long. CRLF reads as the end of a line and then a blank line. Returns FALSE at the end. */
gboolean yut_input_read_line (YutInput *input, GString *line);
