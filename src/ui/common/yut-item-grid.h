/* A widget for each item of a short list, in equal columns. It hides itself while there is none.
 * GTK's own list widgets would put a focusable row round each button.
 *
 * Properties: “model”; “columns”, or 0 for one row. The style sheet's border-spacing sets the gaps.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_ITEM_GRID (yut_item_grid_get_type ())
G_DECLARE_FINAL_TYPE (YutItemGrid, yut_item_grid, YUT, ITEM_GRID, GtkWidget)

/* Call it before there is a model. @data must outlive the grid. */
void
yut_item_grid_set_factory (YutItemGrid *self, GtkListBoxCreateWidgetFunc factory, gpointer data);
