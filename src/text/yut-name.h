/* Names that players give to people, teams and rule sets. The caller owns each string. */

#pragma once

#include <glib.h>

/* The same for names that differ only in case, Unicode form or spaces. Empty for a blank name. */
char *yut_name_dup_key (const char *name);
gboolean yut_name_equal (const char *a, const char *b);
gboolean yut_name_is_blank (const char *name);

/* As typed, without spaces of any kind round it. */
char *yut_name_dup_trimmed (const char *name);

/* For showing, never for storing. A right-to-left name gets invisible marks round it, so that it
 * turns neither its line nor the words beside it round. */
char *yut_name_dup_isolated (const char *name);

/* The last of those marks, U+2069. */
#define YUT_NAME_END "\xE2\x81\xA9"
