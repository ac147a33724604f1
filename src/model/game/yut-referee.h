/* A game with all that the app says about it, in the language in force.
 *
 * Properties that follow the game as it settles:
 *   “prompt”, “next”            whose turn it is and what is due; in teams, who comes after
 *   “cast”, “player”            everyone's face, and who is to play
 *   “wishes”, “reaction”        what to hope for, and how the last throw or move was taken
 *   “choosing”                  whether the cards are in view, in place of the mat
 *   “fall”, “sticks-text”       how the sticks lie, and the same in words
 *   “last-turns”                a list of YutTurn: the other sides' last
 * And at any time:
 *   “game”                      and its “tips”, “coach” and “hand”, which may be NULL
 *   “note”                      why the last press did nothing, or a rule that may surprise
 *   “quip”, “quip-face”         what one of the computer's players says, until a person plays
 *   “advice”, “comparison”      what a hint, the tutor or a lesson says of a move
 *   “warns”, “hints”            which of the first two that is
 *   “shows-numbers”             whether the comparison behind the advice is on show; writable
 *   “names-points”              whether the board writes each point's name; writable
 */

#pragma once

#include "yut-cast.h"
#include "yut-coach.h"
#include "yut-hand.h"
#include "yut-tips.h"
#include "yut-turn.h"

typedef enum
{
  YUT_REFEREE_GAME,
  /* A whole game, beside a lesson's text. */
  YUT_REFEREE_LESSON,
  /* A move or two that a lesson talks the learner through. */
  YUT_REFEREE_EXAMPLE,
  /* The lesson says what to do, and wishes or the cards' words would give its answers away. */
  YUT_REFEREE_TASK,
} YutRefereeKind;

#define YUT_TYPE_REFEREE (yut_referee_get_type ())
G_DECLARE_FINAL_TYPE (YutReferee, yut_referee, YUT, REFEREE, GObject)

/* @settings are for YUT_REFEREE_GAME alone, which is also the only kind with a coach. */
YutReferee *yut_referee_new (YutGame *game, YutRefereeKind kind, GSettings *settings);
YutRefereeKind yut_referee_get_kind (YutReferee *self);
YutGame *yut_referee_get_game (YutReferee *self);
YutTips *yut_referee_get_tips (YutReferee *self);
YutCoach *yut_referee_get_coach (YutReferee *self);
YutHand *yut_referee_get_hand (YutReferee *self);
const YutCast *yut_referee_get_cast (YutReferee *self);
const YutWishes *yut_referee_get_wishes (YutReferee *self);
GListModel *yut_referee_get_last_turns (YutReferee *self);

/* Follows the record at once, so that a view can throw the sticks to it. */
YutFall yut_referee_find_fall (YutReferee *self);

/* Both are NULL while there is no advice. */
char *yut_referee_dup_advice (YutReferee *self);
const YutComparison *yut_referee_get_comparison (YutReferee *self);
gboolean yut_referee_warns (YutReferee *self);
gboolean yut_referee_shows_numbers (YutReferee *self);

/* Plays the hint's move, or the one that the tutor held back. */
void yut_referee_play_advised (YutReferee *self);

/* What Escape does: ends a wind-up or a drag, lights the cards again, or closes the advice. Returns
 * whether there was any of these. */
gboolean yut_referee_dismiss (YutReferee *self);

/* A comparison against the move that was just made. It is the referee's from when that move has
 * been shown until it is taken back. */
void yut_referee_set_correction (YutReferee *self, const YutComparison *correction);
gboolean yut_referee_has_correction (YutReferee *self);

/* Whether a lesson, and not the referee, says what is due and what happened. */
gboolean yut_referee_is_scripted (YutReferee *self);

/* The space that a question asks the learner to reach, or the yard. Set it before it is shown. */
void yut_referee_set_target (YutReferee *self, YutPoint target);
YutPoint yut_referee_get_target (YutReferee *self);
