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

void yut_timeline_set_notes (YutTimeline *self, const YutNotes *notes);

/* Throws the app's own sticks, which must be due, and forgets what was undone. */
void yut_timeline_throw (YutTimeline *self, gboolean is_too_hard);

/* Both refuse what the rules do, and otherwise forget what was undone. */
gboolean yut_timeline_add_throw (YutTimeline *self, YutThrow result);
gboolean yut_timeline_add_move (YutTimeline *self, YutMove move);

/* Both go from one decision of a person to the next. */
gboolean yut_timeline_can_undo (const YutTimeline *self);
gboolean yut_timeline_can_redo (const YutTimeline *self);
void yut_timeline_undo (YutTimeline *self);
void yut_timeline_redo (YutTimeline *self);

/* The last throw that a person made, if that was with real sticks; otherwise NULL. Taking it back
 * undoes all that followed too. */
const YutEvent *yut_timeline_get_last_entry (const YutTimeline *self);
void yut_timeline_take_back_entry (YutTimeline *self);
