/* Korean breaks between words, but Pango breaks it between any two syllables. */

#pragma once

#include <gtk/gtk.h>

/* From then on no label breaks a line inside a Korean word. */
void yut_labels_keep_words_whole (void);
