/* Turning the built-in SVG files into pixels. */

#pragma once

#include <gtk/gtk.h>

/* The file's text. (transfer full) */
GBytes *yut_art_read (const char *name);

/* In one thread at a time. @is_dimmed is for the dark style. (transfer full) */
GdkTexture *yut_art_render (const char *name, int width, int height, gboolean is_dimmed);
