/* Four sticks that belong to no game, for people with a board of their own.
 *
 * Properties: “backdo” and “nak”, which can be set and are remembered, and the “rules” that they
 * make; “throws”, a list of YutThrown, this turn's; “can-capture”; “heading” and “advice”, the last
 * result and what follows from it, and “speech”, which is all of that. None of them gives a throw
 * away before it lands.
 */

#pragma once

#include "yut-event.h"
#include "yut-thrown.h"

#define YUT_TYPE_LOOSE_STICKS (yut_loose_sticks_get_type ())
G_DECLARE_FINAL_TYPE (YutLooseSticks, yut_loose_sticks, YUT, LOOSE_STICKS, GObject)

YutLooseSticks *yut_loose_sticks_new (GSettings *settings, guint64 seed);
GListModel *yut_loose_sticks_get_throws (YutLooseSticks *self);

/* Begins a new turn, unless a throw is owed. Returns how the sticks will lie. */
YutFall yut_loose_sticks_throw (YutLooseSticks *self);

/* Returns how the throw that was in the air is taken. */
YutReaction yut_loose_sticks_land (YutLooseSticks *self);

/* A capture on the real board, so that the next throw belongs to this turn too. */
void yut_loose_sticks_capture (YutLooseSticks *self);
