/* The app's one cache of SVG art: a texture for each picture, size and style. A worker thread
 * renders them, so a frame only places textures. */

#pragma once

#include <gtk/gtk.h>

/* A widget draws each name at one size, and uses transforms for any other. Until that size is ready
 * another is stretched; if there is none, it returns FALSE. The widget is then drawn again. */
gboolean yut_art_draw (GtkWidget *widget,
                       GtkSnapshot *snapshot,
                       const char *name,
                       const graphene_rect_t *bounds);

/* Has rendered ahead what an animation will need. */
void yut_art_prepare (GtkWidget *widget, const char *name, float width, float height);

/* Small pictures that come and go during a game are rendered at a few sizes only, so that all can
 * be ready. This gives the one for @size, which is at most half as large again. */
float yut_art_round_size (float size);

/* Keeps a picture ready for other widgets, at any number of sizes, as long as @widget lives. */
void yut_art_keep (GtkWidget *widget, const char *name, float width, float height);

/* Whether any picture is still to come. */
gboolean yut_art_is_busy (void);

/* Waits for the worker, and empties the cache of all that no widget uses. */
void yut_art_shut_down (void);
