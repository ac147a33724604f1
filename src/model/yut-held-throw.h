/* A throw that is still to be moved, in a game's list of them.
 *
 * Properties: “result”, a YutThrow; “count”; “can-move”; and “chosen”, while the move on show
 * uses it.
 */

#pragma once

#include "yut-move-selection.h"

#define YUT_TYPE_HELD_THROW (yut_held_throw_get_type ())
G_DECLARE_FINAL_TYPE (YutHeldThrow, yut_held_throw, YUT, HELD_THROW, GObject)

YutThrow yut_held_throw_get_result (YutHeldThrow *self);

/* Brings @list in line with @position, keeping the items of the throws that stay. */
void
yut_held_throws_update (GListStore *list, const YutPosition *position, YutMoveSelection *selection);
