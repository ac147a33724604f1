/* The gold ring with rays behind a call. One picture of it would be nearly as large as the board's,
 * so it is put together from shapes and one small picture. */

#pragma once

#include <gtk/gtk.h>

void yut_burst_prepare (GtkWidget *widget, float width);

/* Around the origin, with its rays turned by @degrees. */
void yut_burst_draw (GtkWidget *widget, GtkSnapshot *snapshot, float width, float degrees);
