/* The language that gettext answers in, changeable while the program runs. */

#pragma once

#include <glib.h>

#define YUT_LANGUAGE_SYSTEM "system"

typedef struct
{
  const char *code;
  /* In the language itself. */
  const char *name;
  const char *english_name;
} YutLanguage;

/* Ends with a NULL code. */
extern const YutLanguage yut_languages[];

/* Call it first in main(), before there are threads. It starts in the system's language. */
void yut_language_init (void);

/* @choice is a code or YUT_LANGUAGE_SYSTEM. */
gboolean yut_language_check (const char *choice, GError **error);

/* An unknown choice means the system's language. One that no font can show means English. */
void yut_language_set (const char *choice);

/* Whether English stands in for the language that was chosen, for want of a font. */
gboolean yut_language_lacks_font (void);

/* Its own name, if that can be shown. */
const char *yut_language_get_name (const YutLanguage *language);

/* The code of the language in force. */
const char *yut_language_get (void);

/* FALSE where the C library cannot switch, or the translation is not installed: text stays English.
 */
gboolean yut_language_has_taken_effect (void);

gboolean yut_language_is_korean (void);
