/* The real application in the test's own process, with nothing stored yet. */

#pragma once

#include "yut-window.h"

/* Call it first in main(). The application owns the window. */
YutWindow *yut_test_app_start (void);

/* Waits until the window has drawn what has changed. */
void yut_test_app_wait_for_frame (YutWindow *window);

/* Shows a new game between two people, and returns it. */
YutGame *yut_test_app_start_game (YutWindow *window, YutPreset preset, guint n_pieces);

/* Throws, or makes the move on show. */
void yut_test_app_step (YutGame *game);
