/* One way of making the selected move: a route, hitched or not.
 *
 * Properties: “label”; “index”, among the selection's moves; “chosen”, while it is on show.
 */

#pragma once

#include "yut-event.h"
#include "yut-values.h"

#define YUT_TYPE_MOVE_VARIANT (yut_move_variant_get_type ())
G_DECLARE_FINAL_TYPE (YutMoveVariant, yut_move_variant, YUT, MOVE_VARIANT, GObject)

/* @variants are all the ways, which the label tells apart. */
YutMoveVariant *yut_move_variant_new (guint index,
                                      const YutEvent *event,
                                      const YutMoveList *variants,
                                      const YutRules *rules);
guint yut_move_variant_get_index (YutMoveVariant *self);
void yut_move_variant_set_chosen (YutMoveVariant *self, gboolean is_chosen);
