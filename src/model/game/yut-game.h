/* A game in play, and the one gate for a person's input.
 *
 * The record changes at once. The properties follow when the game settles, which a view can put off
 * while it animates, so nothing that is bound to them gives a throw away:
 *   “awaits”, “position”, “side” (whose turn it is), “winner” (or YUT_NO_SIDE),
 *   “selection”, “standings”, “can-undo”, “can-redo”,
 *   “last-entry” (the real throw that can be corrected, or -1)
 * And at any time: “setup”, “lit-result” (a YutThrow, or -1), “running”, “showing”,
 * “plays-only-move”.
 *
 * Signals:
 *   “proposed” (const YutMove *) a person chose a move; return TRUE to hold it back
 *   “played” (const YutEvent *)  a throw or a move was made
 *   “jumped”                     undo or redo changed the record
 *   “noted”                      the record's notes changed
 *   “hurried”                    the animation must end now
 *   “settled”                    the properties have caught up with the record
 *   “nudged”                     a person tried to play while the game was locked
 *   “refused” (guint, guint)     a YutRefusal, and the point that was pressed or YUT_NOWHERE
 */

#pragma once

#include "yut-awaits.h"
#include "yut-move-selection.h"
#include "yut-standings.h"

#define YUT_TYPE_GAME (yut_game_get_type ())
G_DECLARE_FINAL_TYPE (YutGame, yut_game, YUT, GAME, GObject)

/* Takes @record. */
YutGame *yut_game_new (YutRecord *record);

const YutRecord *yut_game_get_record (YutGame *self);
const YutSetup *yut_game_get_setup (YutGame *self);
const YutPosition *yut_game_get_position (YutGame *self);
const YutStandings *yut_game_get_standings (YutGame *self);
YutMoveSelection *yut_game_get_selection (YutGame *self);
YutAwaits yut_game_get_awaits (YutGame *self);
gboolean yut_game_can_undo (YutGame *self);
gboolean yut_game_can_redo (YutGame *self);

/* Makes the coming throws fall as given, for a lesson. */
void yut_game_script_throws (YutGame *self, const YutThrow *throws, guint n_throws);
void yut_game_set_locked (YutGame *self, gboolean locked);

/* The computer plays only while the game runs, and waits @pause milliseconds before each step.
 * Stopping drops whatever it was about to do. */
void yut_game_run (YutGame *self, guint pause);
void yut_game_stop (YutGame *self);
gboolean yut_game_is_running (YutGame *self);

/* Whether a person's move is made for them, after the pause, when there is no other. */
void yut_game_set_plays_only_move (YutGame *self, gboolean plays_only_move);

/* A view that animates an event calls the first during “played”, and the second when it is done. */
void yut_game_begin_showing (YutGame *self);
void yut_game_end_showing (YutGame *self);
gboolean yut_game_is_showing (YutGame *self);

/* The one gate for a person's input. While an event is being shown, input only ends that. Whatever
 * the game is not waiting for hurries the computer, or is refused. */
gboolean yut_game_accepts (YutGame *self, YutAwaits input);
void yut_game_refuse (YutGame *self, YutRefusal refusal, YutPoint point);

/* These go through it, as do those of yut-game-input.h. */
void yut_game_throw (YutGame *self);
void yut_game_throw_too_hard (YutGame *self);
void yut_game_enter_result (YutGame *self, YutThrow result);
void yut_game_move (YutGame *self, YutMove move);
void yut_game_move_lit (YutGame *self);

/* For a presenter's two keys. The first lights the next card or, with real sticks, the next result.
 * The second throws, or takes what is lit. */
void yut_game_step_selection (YutGame *self, int direction);
void yut_game_go_on (YutGame *self);

void yut_game_hurry (YutGame *self);

/* Both go from one decision of a person to the next, and do not wait for an animation. */
void yut_game_undo (YutGame *self);
void yut_game_redo (YutGame *self);

/* See yut-timeline.h. */
const YutEvent *yut_game_get_last_entry (YutGame *self);
void yut_game_take_back_entry (YutGame *self);

/* For the clock and the dealer. Putting the card away lets the game go on. */
void yut_game_set_notes (YutGame *self, const YutNotes *notes);

/* The record with its undone events too, or NULL if there are none; and the way back from that.
 * (transfer full) */
YutRecord *yut_game_dup_undone (YutGame *self);
void yut_game_restore_undone (YutGame *self, const YutRecord *undone);
