/* Whether a piece can get to a point at all. A trap on a corner closes the diagonal behind it. */

#pragma once

#include "yut-event.h"

/* Looks for a move forwards that ends on one of the YUT_AT() set @points, from somewhere that moves
 * forwards can reach. @event may be NULL; it is played on an otherwise empty board. */
gboolean yut_find_landing (const YutRules *rules, guint32 points, YutEvent *event);
