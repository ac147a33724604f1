/* For a widget with one label in it: a line that is too long gets smaller letters before it is cut.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_SHRINK_LAYOUT (yut_shrink_layout_get_type ())
G_DECLARE_FINAL_TYPE (YutShrinkLayout, yut_shrink_layout, YUT, SHRINK_LAYOUT, GtkLayoutManager)
