/* The window: its size and style, round the navigator. */

#pragma once

#include "yut-navigator.h"

#define YUT_TYPE_WINDOW (yut_window_get_type ())
G_DECLARE_FINAL_TYPE (YutWindow, yut_window, YUT, WINDOW, AdwApplicationWindow)

/* It shows nothing until yut_window_show_page(). */
YutWindow *yut_window_new (GtkApplication *application, YutSession *session);
YutSession *yut_window_get_session (YutWindow *self);
YutNavigator *yut_window_get_navigator (YutWindow *self);

/* @name is as for the action “win.show”. A page with nothing to show gives way to the home page. */
void yut_window_show_page (YutWindow *self, const char *name);

void yut_window_dismiss (YutWindow *self);

/* The game being played back, or else the one in play; or NULL. */
const YutRecord *yut_window_get_record (YutWindow *self);

/* Makes the pages afresh, in the language now in force. */
void yut_window_retranslate (YutWindow *self);
void yut_window_toast (YutWindow *self, const char *message);

/* In yut-window-actions.c */
void yut_window_add_actions (YutWindow *self);

/* In yut-window-files.c */
void yut_window_add_file_actions (YutWindow *self);
void yut_window_open_game (YutWindow *self, GFile *file);

/* Asks where to, and then tells @done, which may be NULL, whether the game was saved. */
typedef void (*YutSavedFunc) (gboolean is_saved, gpointer data);
void
yut_window_save_as (YutWindow *self, const YutRecord *record, YutSavedFunc done, gpointer data);

/* In yut-window-unsaved.c */
void yut_window_guard_unsaved_games (YutWindow *self);
gboolean yut_window_has_unsaved_game (YutWindow *self);

/* In yut-window-inhibit.c */
void yut_window_add_inhibitors (YutWindow *self);
void yut_window_update_inhibitors (YutWindow *self);
