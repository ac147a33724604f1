/* All of a game but its board. It shows one thing at a time, the throw or the choice, between the
 * banner and the sides.
 *
 * Properties: “referee”, “narrow”; and widgets of the page's own, “intro” and “footer”.
 */

#pragma once

#include "yut-mat.h"
#include "yut-side-cards.h"

#define YUT_TYPE_GAME_PANEL (yut_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (YutGamePanel, yut_game_panel, YUT, GAME_PANEL, GtkWidget)

YutSideCards *yut_game_panel_get_sides (YutGamePanel *self);
YutMat *yut_game_panel_get_mat (YutGamePanel *self);
gboolean yut_game_panel_footer_has_focus (YutGamePanel *self);

/* Whether @widget is one of the moves' cards, or part of one. */
gboolean yut_game_panel_is_card (YutGamePanel *self, GtkWidget *widget);

/* While it is spread, a mat that has little room lies over what is above it. */
void yut_game_panel_spread_mat (YutGamePanel *self, gboolean spreads);
