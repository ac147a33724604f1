/* Everything that a person can do in a game. Pointer, keyboard and screen reader all activate
 * these, and each goes to the game's one gate.
 *
 *   throw, hurry, go-on, move-lit, play-advised, read-position, hint, undo, redo, correct
 *   result (u)                               a YutThrow
 *   press, point-at, pick-up, drop (u)       a YutPoint
 *   move, point-at-card (u)                  a card's index
 *   press-side (u)                           a side
 *   step (i)                                 -1 or 1
 */

#pragma once

#include "yut-commentary.h"

/* Hint, undo, redo and correct are left out in a lesson. (transfer full) */
GActionGroup *yut_game_actions_new (YutReferee *referee, YutCommentary *commentary);
