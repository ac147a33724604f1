/* The clock of a game with a time limit. It runs only while that is on screen.
 *
 * Properties: “on-screen”; “text”, the time left or which round this is, and
 * NULL for no clock; “urgent”. Signal: “said” (const char *), when time runs out and at a tie.
 */

#pragma once

#include "yut-game.h"

#define YUT_TYPE_GAME_CLOCK (yut_game_clock_get_type ())
G_DECLARE_FINAL_TYPE (YutGameClock, yut_game_clock, YUT, GAME_CLOCK, GObject)

YutGameClock *yut_game_clock_new (YutClock now);

/* @game may be NULL. The last one is told its time first. */
void yut_game_clock_set_game (YutGameClock *self, YutGame *game);
void yut_game_clock_set_on_screen (YutGameClock *self, gboolean is_on_screen);

/* Catches up with the time, as it does by itself each second. */
void yut_game_clock_tick (YutGameClock *self);
