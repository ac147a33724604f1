/* A record that can be taken back and played again, with the same luck. */

#pragma once

#include "yut-record.h"

typedef struct _YutTimeline YutTimeline;

/* Takes @record. */
YutTimeline *yut_timeline_new (YutRecord *record);
void yut_timeline_free (YutTimeline *self);
const YutRecord *yut_timeline_get_record (const YutTimeline *self);

/* The record with its undone events too, or NULL if there are none; and the way back from that.
 * (transfer full) */
YutRecord *yut_timeline_dup_undone (const YutTimeline *self);
void yut_timeline_restore_undone (YutTimeline *self, const YutRecord *undone);

/* Makes the coming throws fall as given, for a lesson. */
void yut_timeline_script_throws (YutTimeline *self, const YutThrow *throws, guint n_throws);

/* What the app's own sticks will show next. */
YutThrow yut_timeline_peek_throw (const YutTimeline *self);

/* Both refuse what the rules do, and otherwise forget what was undone. */
gboolean yut_timeline_add_throw (YutTimeline *self, YutThrow result);
gboolean yut_timeline_add_move (YutTimeline *self, YutMove move);

/* Both go from one decision of a person to the next. */
gboolean yut_timeline_can_undo (const YutTimeline *self);
gboolean yut_timeline_can_redo (const YutTimeline *self);
void yut_timeline_undo (YutTimeline *self);
void yut_timeline_redo (YutTimeline *self);

/* The real throw that undo would take back; -1 if it would be a move, or nothing. */
int yut_timeline_find_last_entry (const YutTimeline *self);
