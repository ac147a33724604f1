#include "yut-slip.h"

static gboolean
turns_while_passing (YutMove move, const YutRules *rules, YutPoint point)
{
  for (guint i = 1; i < yut_move_count_steps (move); i++)
    if (yut_board_walk (rules, yut_move_follow (move, rules, i), yut_move_count_steps (move) - i, 0)
            .point
        == point)
      return TRUE;

  return FALSE;
}

static gboolean
ends_by_other_paths (YutMove move, const YutRules *rules, YutPoint point)
{
  YutRules other = *rules;

  for (other.paths = 0; other.paths <= yut_option_info (YUT_OPTION_PATHS)->max; other.paths++)
    if (yut_board_walk (&other, move.group.place, yut_move_count_steps (move), 0).point == point)
      return TRUE;

  return FALSE;
}

static YutSlip
find_miscount (YutMove move, const YutRules *rules, YutPoint point)
{
  /* People start a new piece on the start corner, and count that as its first step. */
  if (move.group.place.point == YUT_YARD && point == YUT_START_CORNER
      && yut_move_count_steps (move) == 1)
    return YUT_SLIP_COUNTED_START;

  for (guint steps = 0; steps <= yut_move_count_steps (move) + YUT_MAX_STEPS; steps++)
    if (yut_move_follow (move, rules, steps).point == point)
      {
        if (steps + 1 == yut_move_count_steps (move))
          return YUT_SLIP_COUNTED_START;

        return steps < yut_move_count_steps (move) ? YUT_SLIP_STOPPED_SHORT : YUT_SLIP_WENT_TOO_FAR;
      }

  return YUT_SLIP_OFF_THE_WAY;
}

YutSlip
yut_slip_find (YutMove move, const YutRules *rules, YutPoint point)
{
  YutPlace start = move.group.place;

  if (point == move.to.point)
    return YUT_SLIP_NONE;
  if (move.result == YUT_THROW_BACKDO && start.point == YUT_YARD)
    return point == 1 || point == YUT_LAST_POINT || point == YUT_HOME ? YUT_SLIP_OTHER_ENTRY
                                                                      : YUT_SLIP_OFF_THE_WAY;
  if (point == YUT_HOME && move.to.point == YUT_START_CORNER)
    return YUT_SLIP_HOME_TOO_SOON;
  if (point == YUT_START_CORNER && move.to.point == YUT_HOME)
    return YUT_SLIP_HOME_TOO_LATE;

  if (move.result == YUT_THROW_BACKDO)
    return point == yut_board_walk (rules, start, 1, 0).point
                   || point == yut_board_walk (rules, start, 1, YUT_NEVER_TURN).point
               ? YUT_SLIP_WENT_FORWARDS
               : YUT_SLIP_OFF_THE_WAY;

  if (point
      == yut_board_walk (rules, start, yut_move_count_steps (move), move.turns ? YUT_NEVER_TURN : 0)
             .point)
    return move.turns ? YUT_SLIP_MISSED_TURN : YUT_SLIP_TURNED_UNASKED;
  if (turns_while_passing (move, rules, point))
    return YUT_SLIP_TURNED_PASSING;
  if (yut_move_crosses_centre (move, rules) && ends_by_other_paths (move, rules, point))
    return YUT_SLIP_OTHER_CENTRE;

  return find_miscount (move, rules, point);
}
