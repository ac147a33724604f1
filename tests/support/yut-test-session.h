/* A session with settings and a folder of its own, which can be started again. */

#pragma once

#include "yut-session.h"

typedef struct
{
  GSettings *settings;
  char *folder;
  YutSession *session;
} YutTestHome;

/* Settings in memory, with nothing stored. */
GSettings *yut_test_settings_new (void);

YutTestHome yut_test_home_new (void);
void yut_test_home_clear (YutTestHome *home);
void yut_test_home_restart (YutTestHome *home);

/* Opens a saved game's @text, and returns the game. */
YutGame *yut_test_home_open (YutTestHome *home, const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (YutTestHome, yut_test_home_clear)
