/* What a person's pointer does to a game. Each goes through the game's gate, and says why if it
 * can do nothing.
 */

#pragma once

#include "yut-game.h"

/* @point may be the yard, home or YUT_NOWHERE. */
void yut_game_press (YutGame *self, YutPoint point);
void yut_game_press_card (YutGame *self, guint index);
void yut_game_press_side (YutGame *self, guint side);
void yut_game_pick_up (YutGame *self, YutPoint point);
void yut_game_drop (YutGame *self, YutPoint point);
