/* Korean breaks between words, but Pango breaks it between any two syllables. */

#pragma once

#include <gtk/gtk.h>

/* Attributes that keep the Korean words and quoted words of @text whole. */
PangoAttrList *yut_line_breaks_new (const char *text);

/* From then on no label breaks a line inside a Korean word. */
void yut_labels_keep_words_whole (void);
