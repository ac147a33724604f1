/* Everything that a person can do in a game. Pointer, keyboard and screen reader all activate
 * these, and each goes to the game's one gate.
 *
 *   throw, hurry, read-position, move-shown, point-away, hint, undo, redo
 *   result, press-throw, point-at-throw (u)  a YutThrow
 *   press, point-at, pick-up, drop (u)       a YutPoint
 *   move, press-mark, point-at-move (u)      an index into the selection's moves
 *   press-side (u)                           a side
 *   step (i)                                 -1 or 1
 */

#pragma once

#include "yut-commentary.h"

/* Hint, undo and redo are left out in a lesson. (transfer full) */
GActionGroup *yut_game_actions_new (YutGuide *guide, YutCommentary *commentary);
