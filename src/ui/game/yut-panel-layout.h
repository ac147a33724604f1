/* The rows of a game's panel, one under another. Its least size does not depend on what the game
 * is doing, so the board never moves. Rows claim room in order of need, and one that gets too
 * little is left out rather than cut through.
 */

#pragma once

#include <gtk/gtk.h>

/* From top to bottom. A lesson, and a narrow panel, have the footer last. */
typedef enum
{
  YUT_ROW_INTRO,
  YUT_ROW_BANNER,
  YUT_ROW_MAT,
  YUT_ROW_RESULTS,
  YUT_ROW_WISHES,
  YUT_ROW_TOKENS,
  YUT_ROW_CARDS,
  YUT_ROW_NOTE,
  YUT_ROW_ADVICE,
  YUT_ROW_QUIP,
  YUT_ROW_TIP,
  YUT_ROW_TURNS,
  YUT_ROW_CHANCES,
  YUT_ROW_FOOTER,
  YUT_ROW_SIDES,
  YUT_N_ROWS,
} YutRow;

#define YUT_TYPE_PANEL_LAYOUT (yut_panel_layout_get_type ())
G_DECLARE_FINAL_TYPE (YutPanelLayout, yut_panel_layout, YUT, PANEL_LAYOUT, GtkLayoutManager)

/* Each row is a child of the widget that is laid out. The intro, the cards and the advice scroll.
 */
GtkLayoutManager *yut_panel_layout_new (GtkWidget *const rows[YUT_N_ROWS]);

/* @stage is the one of the mat, the results and the cards that is in view. */
void yut_panel_layout_arrange (YutPanelLayout *self, YutRow stage, gboolean is_narrow);

void yut_panel_layout_spread_mat (YutPanelLayout *self, gboolean spreads);
