/* The rows of a game's panel, one under another. Its least size does not depend on what the game
 * is doing, so the board never moves; the text gives way to the choices, then the footer, and last
 * the cards. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  YUT_ROW_MAT,
  YUT_ROW_RESULTS,
  YUT_ROW_PROMPT,
  YUT_ROW_TOKENS,
  YUT_ROW_VARIANTS,
  YUT_ROW_TEXT,
  YUT_ROW_FOOTER,
  YUT_ROW_CARDS,
  YUT_N_ROWS,
} YutRow;

#define YUT_TYPE_PANEL_LAYOUT (yut_panel_layout_get_type ())
G_DECLARE_FINAL_TYPE (YutPanelLayout, yut_panel_layout, YUT, PANEL_LAYOUT, GtkLayoutManager)

/* Each row is a child of the widget that is laid out. */
GtkLayoutManager *yut_panel_layout_new (GtkWidget *const rows[YUT_N_ROWS]);
void yut_panel_layout_arrange (YutPanelLayout *self, gboolean is_narrow, gboolean is_lesson);

/* Advice needs room, which the mat gives up and, at narrow width, the footer. */
void yut_panel_layout_set_has_advice (YutPanelLayout *self, gboolean has_advice);
