/* Picking moves out of a list by their throw and their two ends. */

#pragma once

#include "yut-move.h"

#define YUT_ANY (-1)

/* Each is a value, or YUT_ANY. */
typedef struct
{
  int result;
  int from;
  int to;
  /* The move begins or ends here. */
  int either;
} YutMoveFilter;

#define YUT_MOVES_WITH(result, from, to) ((YutMoveFilter){ (result), (from), (to), YUT_ANY })
#define YUT_MOVES_FROM(point) YUT_MOVES_WITH (YUT_ANY, point, YUT_ANY)
#define YUT_MOVES_AT(result, point) ((YutMoveFilter){ (result), YUT_ANY, YUT_ANY, (point) })

gboolean yut_move_filter_matches (YutMoveFilter filter, const YutMove *move);
guint yut_move_filter_count (YutMoveFilter filter, const YutMoveList *list);

/* The index of a match, which is @preferred if that is one; otherwise the list's length. */
guint yut_move_filter_find (YutMoveFilter filter, const YutMoveList *list, guint preferred);
