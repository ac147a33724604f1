/* Choosing among the legal moves. While there are any, one of them is always on show. */

#pragma once

#include <glib-object.h>

#include "yut-move.h"

#define YUT_TYPE_PICKER (yut_picker_get_type ())
G_DECLARE_FINAL_TYPE (YutPicker, yut_picker, YUT, PICKER, GObject)

/* Emits “changed” when another move is on show. */
YutPicker *yut_picker_new (void);
void yut_picker_offer (YutPicker *self, const YutMoveList *list);
const YutMoveList *yut_picker_get_moves (YutPicker *self);

/* Both are NULL when there is no move. The one on show differs while another is pointed at. */
const YutMove *yut_picker_get_selected (YutPicker *self);
const YutMove *yut_picker_get_shown (YutPicker *self);

/* In a task, a move on show would pass for the answer. A reticent picker is blank until the player
 * points at a move or chooses one. */
void yut_picker_set_reticent (YutPicker *self, gboolean is_reticent);
gboolean yut_picker_is_blank (YutPicker *self);

/* The moves with the selected one's throw and starting point: its routes, hitched or not. */
void yut_picker_list_variants (YutPicker *self, YutMoveList *variants);

void yut_picker_step (YutPicker *self, int direction);
void yut_picker_select (YutPicker *self, YutMove move);
void yut_picker_select_throw (YutPicker *self, YutThrow result);

/* @point may be the yard; pointing at YUT_HOME is pointing at nothing. */
void yut_picker_point_at (YutPicker *self, YutPoint point);

/* A click or tap. Returns TRUE if it confirms the move on show; otherwise it may select one. */
gboolean yut_picker_press (YutPicker *self, YutPoint point);
