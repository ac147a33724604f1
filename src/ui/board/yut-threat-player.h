/* Plays a comparison's other move and the reply that punishes it, for a board to draw in place of
 * its own position. It has an animator of its own, so the board's owner hears nothing of it. */

#pragma once

#include "yut-comparison.h"
#include "yut-move-animator.h"

typedef struct _YutThreatPlayer YutThreatPlayer;

/* It must not outlive @board. */
YutThreatPlayer *yut_threat_player_new (GtkWidget *board);
void yut_threat_player_free (YutThreatPlayer *self);

void yut_threat_player_play (YutThreatPlayer *self, const YutComparison *comparison);
void yut_threat_player_stop (YutThreatPlayer *self);

/* NULL unless it is playing; the motion also between two moves. */
const YutPosition *yut_threat_player_get_position (const YutThreatPlayer *self);
const YutMotion *yut_threat_player_get_motion (const YutThreatPlayer *self);
