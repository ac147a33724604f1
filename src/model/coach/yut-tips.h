/* A line of explanation the first time that something happens in a game. It shows at once, and
 * leaves when it is no longer true, when another comes, or when the player has played on. Its
 * property is “text”. */

#pragma once

#include <gio/gio.h>

#include "yut-game.h"

#define YUT_TYPE_TIPS (yut_tips_get_type ())
G_DECLARE_FINAL_TYPE (YutTips, yut_tips, YUT, TIPS, GObject)

/* With @settings, each tip shows until a person has seen it once. With NULL, for a lesson, there
 * are more of them and each shows once in this game. */
YutTips *yut_tips_new (YutGame *game, GSettings *settings);

/* Makes them another person's tips. */
void yut_tips_set_progress (YutTips *self, GSettings *progress);

/* The tip on show, translated, or NULL. It changes only with the game, or when dismissed. */
const char *yut_tips_get_text (YutTips *self);
void yut_tips_dismiss (YutTips *self);
