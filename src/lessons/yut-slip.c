#include "yut-slip.h"

/* The last point before the centre, coming from the first corner. */
#define BEFORE_CENTRE (YUT_CENTRE - 1)
#define NEVER G_MAXUINT

/* Where @steps lead from @place with one turn, after @turn_after of them. */
static YutPlace
walk (const YutRules *rules, YutPlace place, guint steps, guint turn_after)
{
  for (guint i = 0; i < steps && place.point != YUT_HOME; i++)
    place = yut_board_step (rules, place, i == turn_after && yut_board_has_turn (rules, place));

  return place;
}

static guint
count_steps (YutMove move)
{
  return MAX (yut_throw_steps (move.result), 0);
}

static YutPlace
follow (YutMove move, const YutRules *rules, guint steps)
{
  return walk (rules, move.group.place, steps, move.turns ? 0 : NEVER);
}

static gboolean
turns_while_passing (YutMove move, const YutRules *rules, YutPoint point)
{
  for (guint i = 1; i < count_steps (move); i++)
    if (walk (rules, follow (move, rules, i), count_steps (move) - i, 0).point == point)
      return TRUE;

  return FALSE;
}

static gboolean
ends_by_other_paths (YutMove move, const YutRules *rules, YutPoint point)
{
  YutRules other = *rules;

  for (other.paths = 0; other.paths <= yut_option_info (YUT_OPTION_PATHS)->max; other.paths++)
    if (walk (&other, move.group.place, count_steps (move), 0).point == point)
      return TRUE;

  return FALSE;
}

static YutSlip
find_miscount (YutMove move, const YutRules *rules, YutPoint point)
{
  /* People start a new piece on the start corner, and count that as its first step. */
  if (move.group.place.point == YUT_YARD && point == YUT_START_CORNER && count_steps (move) == 1)
    return YUT_SLIP_COUNTED_START;

  for (guint steps = 0; steps <= count_steps (move) + YUT_MAX_STEPS; steps++)
    if (follow (move, rules, steps).point == point)
      {
        if (steps + 1 == count_steps (move))
          return YUT_SLIP_COUNTED_START;

        return steps < count_steps (move) ? YUT_SLIP_STOPPED_SHORT : YUT_SLIP_WENT_TOO_FAR;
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
    return point == walk (rules, start, 1, 0).point || point == walk (rules, start, 1, NEVER).point
               ? YUT_SLIP_WENT_FORWARDS
               : YUT_SLIP_OFF_THE_WAY;

  if (point == walk (rules, start, count_steps (move), move.turns ? NEVER : 0).point)
    return move.turns ? YUT_SLIP_MISSED_TURN : YUT_SLIP_TURNED_UNASKED;
  if (turns_while_passing (move, rules, point))
    return YUT_SLIP_TURNED_PASSING;
  if (yut_move_crosses_centre (move, rules) && ends_by_other_paths (move, rules, point))
    return YUT_SLIP_OTHER_CENTRE;

  return find_miscount (move, rules, point);
}

gboolean
yut_move_passes_turn (YutMove move, const YutRules *rules)
{
  for (guint i = 1; i < count_steps (move); i++)
    {
      YutPlace place = follow (move, rules, i);

      if (place.point != YUT_HOME && yut_board_has_turn (rules, place))
        return TRUE;
    }

  return FALSE;
}

gboolean
yut_move_crosses_centre (YutMove move, const YutRules *rules)
{
  for (guint i = 0; i < count_steps (move); i++)
    {
      YutPlace place = follow (move, rules, i);

      if (place.point == YUT_CENTRE && place.from == BEFORE_CENTRE)
        return TRUE;
    }

  return FALSE;
}

gboolean
yut_place_needs_direction (YutPlace place, const YutRules *rules)
{
  YutPlace across = { YUT_CENTRE, BEFORE_CENTRE };
  guint turn_after = rules->optional_shortcuts ? NEVER : 0;

  if (rules->backdo && yut_point_is_junction (place.point))
    return TRUE;

  return place.point == YUT_CENTRE
         && walk (rules, across, 1, turn_after).point
                != walk (rules, yut_place_at (YUT_CENTRE), 1, turn_after).point;
}
