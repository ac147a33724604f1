#include "yut-move-filter.h"

static gboolean
allows (int wanted, int value)
{
  return wanted == YUT_ANY || wanted == value;
}

gboolean
yut_move_filter_matches (YutMoveFilter filter, const YutMove *move)
{
  YutPoint from = move->group.place.point;

  return allows (filter.result, move->result) && allows (filter.from, from)
         && allows (filter.to, move->to.point)
         && (allows (filter.either, from) || allows (filter.either, move->to.point));
}

guint
yut_move_filter_count (YutMoveFilter filter, const YutMoveList *list)
{
  guint count = 0;

  for (guint i = 0; i < list->length; i++)
    count += yut_move_filter_matches (filter, &list->moves[i]);

  return count;
}

guint
yut_move_filter_find (YutMoveFilter filter, const YutMoveList *list, guint preferred)
{
  guint index = 0;

  if (preferred < list->length && yut_move_filter_matches (filter, &list->moves[preferred]))
    return preferred;
  while (index < list->length && !yut_move_filter_matches (filter, &list->moves[index]))
    index++;

  return index;
}
