/* Standard input, line by line. */

#pragma once

#include <glib.h>

#define YUT_MAX_LINE_BYTES 4096

/* All zero to begin with. */
typedef struct
{
  /* Of the line last read, from 1. */
  guint number;
  gboolean is_after_return;
} YutInput;

/* It keeps only enough of a long line to show that it is too long. Returns FALSE at the end. */
gboolean yut_input_read_line (YutInput *input, GString *line);
