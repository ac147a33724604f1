/* Turning the built-in SVG files into pixels. */

#pragma once

#include <gtk/gtk.h>

/* The file's text. (transfer full) */
GBytes *yut_art_read (const char *name);

/* In one thread at a time. @is_dimmed is for the dark style. A name such as “face-fox:pleased”
 * shows, of the file's elements with the class “mood”, those with that class too. (transfer full)
 */
GdkTexture *yut_art_render (const char *name, int width, int height, gboolean is_dimmed);
