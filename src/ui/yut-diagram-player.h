/* The buttons that play, replay and step through a diagram, and the board that they drive. */

#pragma once

#include <gtk/gtk.h>

#include "yut-diagram.h"
#include "yut-setup.h"

#define YUT_TYPE_DIAGRAM_PLAYER (yut_diagram_player_get_type ())
G_DECLARE_FINAL_TYPE (YutDiagramPlayer, yut_diagram_player, YUT, DIAGRAM_PLAYER, GtkBox)

YutDiagramPlayer *yut_diagram_player_new (void);

/* The board's holder, for the caller to lay out. */
GtkWidget *yut_diagram_player_get_picture (YutDiagramPlayer *self);
GtkWidget *yut_diagram_player_get_play_button (YutDiagramPlayer *self);

/* Shows the diagram's end, on @setup's board or, if that is NULL, on its own. */
void yut_diagram_player_set_diagram (YutDiagramPlayer *self,
                                     const YutDiagram *diagram,
                                     const YutSetup *setup);
void yut_diagram_player_play (YutDiagramPlayer *self);

/* A board that shows a diagram's end, and no more. */
GtkWidget *yut_diagram_picture_new (const YutDiagram *diagram, const YutSetup *setup);
