/* What an answer or a phrase looks like: pictures wherever it has them, and its words. */

#pragma once

#include <gtk/gtk.h>

#include "yut-lessons.h"

/* A button with @pictures, a NULL-terminated list of art or NULL, over its @label. */
GtkWidget *yut_answer_button_new (const char *label, const char *const *pictures);

/* The Korean, how it sounds and what it means. An answer leaves the meaning out. */
GtkWidget *yut_phrase_card_new (const YutPhrase *phrase);
GtkWidget *yut_phrase_button_new (const YutPhrase *phrase);
