/* Text as people type it, and the errors that reading it can give. */

#pragma once

#include <glib.h>

#define YUT_ERROR (yut_error_quark ())

typedef enum
{
  YUT_ERROR_INVALID,
  YUT_ERROR_ILLEGAL,
  YUT_ERROR_NEWER_FORMAT,
  YUT_ERROR_TOO_LARGE,
} YutError;

GQuark yut_error_quark (void);

/* Sets a YUT_ERROR_INVALID and returns FALSE. */
gboolean yut_invalid (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

void yut_error_name_line (GError **error, guint line);

/* No other encoding is read, since a guess at one can turn a name into another. */
gboolean yut_text_check_utf8 (const char *text, gsize length, GError **error);

/* Splits into lower-case words. Spaces beside the notation's punctuation do not split. */
GStrv yut_text_split (const char *text, GError **error);

/* Cuts the first word off *@text, which is valid UTF-8. */
char *yut_text_take_word (char **text);

/* @text as typed, but on one line and without spaces round it; NULL if that leaves nothing. */
char *yut_text_dup_line (const char *text);

/* Whether a line is empty or a comment. */
gboolean yut_text_is_blank (const char *line);

/* The index of @word in a NULL-terminated list, or -1. */
int yut_text_find (const char *const *words, const char *word);

/* The same, with an error that lists what @key accepts. */
gboolean yut_text_parse_choice (
    const char *key, const char *word, const char *const *choices, guint *index, GError **error);

gboolean yut_text_parse_number (
    const char *key, const char *word, guint min, guint max, guint *number, GError **error);
gboolean yut_text_parse_seed (const char *word, guint64 *seed, GError **error);
