/* Fills in a translated format, and picks the Korean particles that depend on what is filled in.
 *
 * Where the format has 이(가), 을(를), 은(는), 과(와), (으)로 or (이) right after a conversion,
 * the form that fits the last Hangul syllable or digit is kept. After anything else both forms
 * stay. An argument is never altered. The caller owns the result.
 */

#pragma once

#include <glib.h>

char *yut_sentence (const char *format, ...) G_GNUC_PRINTF (1, 2);
char *yut_sentence_valist (const char *format, va_list arguments) G_GNUC_PRINTF (1, 0);

/* Adds @sentences, which may be NULL, to @text for speaking. A heading or a prompt gets the full
 * stop that it lacks, and so does each line. */
void yut_sentences_append (GString *text, const char *sentences);
/* The same, and frees @sentences. */
void yut_sentences_take (GString *text, char *sentences);
