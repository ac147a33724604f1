/* Writes games in another thread, in the order in which they are given.
 *
 * Its property “error” is why the last write failed, or NULL. It emits “abandoned”
 * (const YutRecord *, GError *) for a game that gave way to another, and that even a second try
 * could not save.
 */

#pragma once

#include "yut-saves.h"
#include "yut-values.h"

#define YUT_TYPE_SAVE_QUEUE (yut_save_queue_get_type ())
G_DECLARE_FINAL_TYPE (YutSaveQueue, yut_save_queue, YUT, SAVE_QUEUE, GObject)

YutSaveQueue *yut_save_queue_new (YutSaves *saves);

/* Both copy @record, and @undone, which may be NULL. The first is for the current game, played on.
 * The second retires that game for another. */
void yut_save_queue_update (YutSaveQueue *self, const YutRecord *record, const YutRecord *undone);
void yut_save_queue_replace (YutSaveQueue *self, const YutRecord *record, const YutRecord *undone);

/* Waits, in any thread, until everything is written. Call it before reading or removing a save. */
void yut_save_queue_flush (YutSaveQueue *self);

/* For before the app ends: flushes, tells of what was abandoned, and repeats the last write if it
 * failed. Returns a game that is still not saved, or NULL. (transfer full) */
YutRecord *yut_save_queue_try_again (YutSaveQueue *self, GError **error);

/* The current game was deleted on purpose, so a failed write of it no longer matters. */
void yut_save_queue_forget (YutSaveQueue *self);

YutSaves *yut_save_queue_get_saves (YutSaveQueue *self);
const GError *yut_save_queue_get_error (YutSaveQueue *self);
