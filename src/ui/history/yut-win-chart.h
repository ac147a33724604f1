/* Each side's chance of winning through a game. Pressing or dragging moves the cursor of its
 * “review”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_WIN_CHART (yut_win_chart_get_type ())
G_DECLARE_FINAL_TYPE (YutWinChart, yut_win_chart, YUT, WIN_CHART, GtkDrawingArea)
