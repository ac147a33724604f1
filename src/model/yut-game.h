/* A game in play: its record, undo and redo, and the computer's turns.
 *
 * It changes at once and then says so:
 *   “played” (const YutEvent *)  a throw or a move was made
 *   “jumped”                     undo or redo put another position on the board
 *   “changed”                    after either, and when the game waits for something else
 *   “nudged”                     a person tried to play while the game was locked
 */

#pragma once

#include "yut-picker.h"
#include "yut-record.h"

typedef enum
{
  YUT_AWAITS_THROW,
  /* The result of a throw with real sticks. */
  YUT_AWAITS_RESULT,
  YUT_AWAITS_MOVE,
  YUT_AWAITS_COMPUTER,
  /* The game is over, or locked. */
  YUT_AWAITS_NOTHING,
} YutAwaits;

#define YUT_TYPE_GAME (yut_game_get_type ())
G_DECLARE_FINAL_TYPE (YutGame, yut_game, YUT, GAME, GObject)

/* Takes @record. */
YutGame *yut_game_new (YutRecord *record);

const YutRecord *yut_game_get_record (YutGame *self);
YutPicker *yut_game_get_picker (YutGame *self);
YutAwaits yut_game_get_awaits (YutGame *self);

/* Makes the coming throws fall as given, for a lesson. */
void yut_game_script_throws (YutGame *self, const YutThrow *throws, guint n_throws);

/* The computer plays only while the game runs, and waits @pause milliseconds before each step.
 * Stopping drops whatever it was about to do. */
void yut_game_run (YutGame *self, guint pause);
void yut_game_stop (YutGame *self);
void yut_game_set_locked (YutGame *self, gboolean locked);

/* Whether a person's move is made for them, after the pause, when there is no other. */
void yut_game_set_plays_only_move (YutGame *self, gboolean plays_only_move);

/* A person's input. Whatever the game is not waiting for is ignored, or hurries the computer. */
void yut_game_throw (YutGame *self);
void yut_game_enter_result (YutGame *self, YutThrow result);
void yut_game_move (YutGame *self, YutMove move);
void yut_game_move_shown (YutGame *self);
void yut_game_press (YutGame *self, YutPoint point);

/* Both go from one decision of a person to the next. */
gboolean yut_game_can_undo (YutGame *self);
gboolean yut_game_can_redo (YutGame *self);
void yut_game_undo (YutGame *self);
void yut_game_redo (YutGame *self);
