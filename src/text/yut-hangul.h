/* Whether Hangul can be shown, and what English says in its place where no font has it. */

#pragma once

#include <glib.h>

typedef gboolean (*YutHangulCheck) (void);

/* @check is called once at most, and only when some Hangul is about to be shown. Without one, as on
 * a terminal, Hangul is taken to work. */
void yut_hangul_set_check (YutHangulCheck check);

/* FALSE if @text has Hangul, and that would be drawn as boxes. */
gboolean yut_hangul_can_show (const char *text);

/* For the app's own labels in two scripts: “Geol · 걸” or, failing that, “Geol”. The result lasts
 * as long as @label. */
const char *yut_hangul_fit (const char *label);
