/* One widget's SVG art, rendered once for each size and style. Frames only place textures. */

#pragma once

#include <gtk/gtk.h>
#include <librsvg/rsvg.h>

typedef struct _YutArt YutArt;

YutArt *yut_art_new (GtkWidget *owner);
void yut_art_free (YutArt *self);

/* A widget draws each name at one size, and uses transforms for any other. While that size is
 * changing, the old texture is stretched. */
void
yut_art_draw (YutArt *self, GtkSnapshot *snapshot, const char *name, const graphene_rect_t *bounds);

/* Renders ahead what an animation will need. */
void yut_art_prepare (YutArt *self, const char *name, float width, float height);

/* The caller owns the handle. */
RsvgHandle *yut_art_load (const char *name);
