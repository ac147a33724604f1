/* What libFuzzer calls. Whatever a parser accepts must be written back to the same thing. */

#pragma once

#include <glib.h>

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
