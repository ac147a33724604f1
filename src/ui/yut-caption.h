/* The name of the throw that the sticks show, and what it is worth. */

#pragma once

#include <gtk/gtk.h>

#include "yut-sticks.h"

#define YUT_TYPE_CAPTION (yut_caption_get_type ())
G_DECLARE_FINAL_TYPE (YutCaption, yut_caption, YUT, CAPTION, GtkBox)

/* A compact caption takes one line. */
YutCaption *yut_caption_new (gboolean is_compact);
void yut_caption_show_throw (YutCaption *self, YutThrow result);
void yut_caption_show_text (YutCaption *self, const char *heading, const char *text);

/* Until it is next given something to show. This takes no new layout. */
void yut_caption_conceal (YutCaption *self);
