/* The real application in the test's own process, with nothing stored yet. */

#pragma once

#include "yut-window.h"

/* Call it first in main(). The application owns the window. */
YutWindow *yut_test_app_start (void);

/* Waits until the window has drawn what has changed. */
void yut_test_app_wait_for_frame (YutWindow *window);

/* The same, and for every picture, save and list that another thread is working on. */
void yut_test_app_settle (YutWindow *window);

/* For benchmarks: runs the main loop for this long. */
void yut_test_app_rest (guint milliseconds);

/* How many SVG files have been rendered so far. */
guint yut_test_app_count_renders (void);

/* Opens a saved game's @text as a file, and returns the game. */
YutGame *yut_test_app_open_game (YutWindow *window, const char *text);

/* The first widget on show under @parent that is of @type and has @style_class, unless that is
 * NULL. */
GtkWidget *yut_test_app_find (gpointer parent, GType type, const char *style_class);

/* Shows a new game between two people, and returns it. */
YutGame *yut_test_app_start_game (YutWindow *window, YutPreset preset, guint n_pieces);

/* Throws, or makes the move on show. */
void yut_test_app_step (YutGame *game);
