/* A diagram on a board, with the buttons that play, replay and step through it. */

#pragma once

#include "yut-board-view.h"

#define YUT_TYPE_DIAGRAM_PLAYER (yut_diagram_player_get_type ())
G_DECLARE_FINAL_TYPE (YutDiagramPlayer, yut_diagram_player, YUT, DIAGRAM_PLAYER, GtkBox)

/* Shows the end of a diagram that is worked out, on @setup's board or, if that is NULL, on its own.
 * @description is for screen readers. */
void yut_diagram_player_set_scene (YutDiagramPlayer *self,
                                   const YutScene *scene,
                                   const char *description,
                                   const YutSetup *setup);
void yut_diagram_player_play (YutDiagramPlayer *self);
gboolean yut_diagram_player_focus (YutDiagramPlayer *self);
