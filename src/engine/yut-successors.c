#include "yut-successors.h"

static void
add_once (YutSuccessors *successors, YutPosition position)
{
  for (guint i = 0; i < successors->length; i++)
    if (yut_position_equal (&successors->positions[i], &position))
      return;

  successors->positions[successors->length++] = position;
}

void
yut_position_list_successors (const YutPosition *position,
                              const YutRules *rules,
                              YutSuccessors *successors)
{
  YutMoveList list;

  successors->length = 0;
  if (yut_position_phase (position, rules) == YUT_PHASE_THROW)
    for (YutThrow result = 0; result < YUT_N_THROWS; result++)
      if (yut_throw_chance (result, rules) > 0)
        add_once (successors, yut_position_after_throw (position, rules, result));

  yut_position_list_moves (position, rules, &list);
  for (guint i = 0; i < list.length; i++)
    add_once (successors, yut_position_after_move (position, rules, list.moves[i]));
}

guint64
yut_position_perft (const YutPosition *position, const YutRules *rules, guint depth)
{
  YutSuccessors successors;
  guint64 count = 0;

  if (depth == 0)
    return 1;

  yut_position_list_successors (position, rules, &successors);
  for (guint i = 0; i < successors.length; i++)
    count += yut_position_perft (&successors.positions[i], rules, depth - 1);

  return count;
}
