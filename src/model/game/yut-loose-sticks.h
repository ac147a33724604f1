/* Four sticks that belong to no game, for people with a board of their own.
 *
 * Properties: “backdo” and “nak”, which can be set and are remembered, and the “rules” that they
 * make, unless kept ones with a “kept-name” stand in; “order”, a YutTurnOrder; “invitation”, for
 * the mat; “throws”, a list of YutThrown, this turn's; “can-capture”; “heading” and “advice”, the
 * last result and what follows from it, and “speech”, which is all of that. None of them gives a
 * throw away before it lands.
 */

#pragma once

#include "yut-event.h"
#include "yut-shelf.h"
#include "yut-thrown.h"
#include "yut-turn-order.h"

#define YUT_TYPE_LOOSE_STICKS (yut_loose_sticks_get_type ())
G_DECLARE_FINAL_TYPE (YutLooseSticks, yut_loose_sticks, YUT, LOOSE_STICKS, GObject)

YutLooseSticks *yut_loose_sticks_new (GSettings *settings, YutShelf *shelf, guint64 seed);
YutTurnOrder *yut_loose_sticks_get_order (YutLooseSticks *self);
GListModel *yut_loose_sticks_get_throws (YutLooseSticks *self);

/* Begins a new turn, unless a throw is owed. Returns how the sticks will lie. */
YutFall yut_loose_sticks_throw (YutLooseSticks *self);

/* Returns how the throw that was in the air is taken. */
YutReaction yut_loose_sticks_land (YutLooseSticks *self);

/* A capture on the real board, so that the next throw belongs to this turn too. */
void yut_loose_sticks_capture (YutLooseSticks *self);

/* Ends the turn, whatever is owed. The sticks must have landed. */
void yut_loose_sticks_pass (YutLooseSticks *self);

/* Takes Back-do, Nak and the odds from kept rules; NULL goes back to its own settings. */
void yut_loose_sticks_follow (YutLooseSticks *self, YutRuleSet *set);
