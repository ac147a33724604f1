/* What the system's fonts can draw. */

#pragma once

#include <glib.h>

/* It reads the font cache's lists of letters, and opens no font. A YutHangulCheck. */
gboolean yut_fonts_have_hangul (void);
