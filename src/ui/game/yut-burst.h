/* The gold ring with rays behind a call. One picture of it would be nearly as large as the board's,
 * so it is put together from shapes and one small picture. */

#pragma once

#include <gtk/gtk.h>

void yut_burst_prepare (GtkWidget *widget, float width);

/* Both draw around the origin. */
void yut_burst_draw_rays (GtkWidget *widget, GtkSnapshot *snapshot, float width, float degrees);
void yut_burst_draw_disc (GtkSnapshot *snapshot, float width, gboolean is_gloomy);
