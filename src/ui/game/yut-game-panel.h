/* All of a game but its board: the mat, the prompt, the held throws, the choices, the last turn
 * and the sides.
 *
 * Properties: “guide”, “narrow”; and widgets of the page's own, “intro” and “footer”.
 */

#pragma once

#include "yut-guide.h"
#include "yut-side-cards.h"
#include "yut-sticks-view.h"

#define YUT_TYPE_GAME_PANEL (yut_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (YutGamePanel, yut_game_panel, YUT, GAME_PANEL, GtkWidget)

YutSideCards *yut_game_panel_get_cards (YutGamePanel *self);
YutSticksView *yut_game_panel_get_sticks (YutGamePanel *self);
gboolean yut_game_panel_footer_has_focus (YutGamePanel *self);
