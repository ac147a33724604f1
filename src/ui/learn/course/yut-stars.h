/* A row of three stars, as large as fits. Its property is “count”, how many of them are earned. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_STARS (yut_stars_get_type ())
G_DECLARE_FINAL_TYPE (YutStars, yut_stars, YUT, STARS, GtkWidget)

/* Lets the earned ones pop in, one after another. */
void yut_stars_award (YutStars *self);
