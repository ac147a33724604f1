/* Writes games in another thread, in the order in which they are given.
 *
 * Its property “error” is why the last write failed, or NULL.
 */

#pragma once

#include "yut-saves.h"
#include "yut-values.h"

#define YUT_TYPE_SAVE_QUEUE (yut_save_queue_get_type ())
G_DECLARE_FINAL_TYPE (YutSaveQueue, yut_save_queue, YUT, SAVE_QUEUE, GObject)

YutSaveQueue *yut_save_queue_new (YutSaves *saves);

/* Both copy @record. The first is for the current game, played on. The second retires that game
 * for another; @source is the file that the other was read from, or NULL. */
void yut_save_queue_update (YutSaveQueue *self, const YutRecord *record);
void yut_save_queue_replace (YutSaveQueue *self, const YutRecord *record, const char *source);

/* Waits, in any thread, until everything is written. Call it before reading or removing a save. */
void yut_save_queue_flush (YutSaveQueue *self);
YutSaves *yut_save_queue_get_saves (YutSaveQueue *self);
const GError *yut_save_queue_get_error (YutSaveQueue *self);
