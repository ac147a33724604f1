/* The keys of a game, each of which activates one of its actions. */

#pragma once

#include "yut-game-view.h"

/* Space, Enter and the arrows work on @board, and the letters anywhere in @view. */
void yut_game_keys_install (YutGameView *view, GtkWidget *board);
