#include "yut-route.h"

/* The last point before the centre, coming from the first corner. */
#define BEFORE_CENTRE (YUT_CENTRE - 1)

YutRoute
yut_route_for_move (YutMove move, const YutRules *rules)
{
  YutRoute route = { .kind = YUT_ROUTE_PLAIN, .from = move.group.place.point };

  route.length = yut_move_trace (move, rules, route.points);

  /* Where the start corner is home, that is where the route ends. */
  if (move.to.point == YUT_HOME && rules->finish != YUT_FINISH_PASS)
    route.points[route.length - 1] = YUT_START_CORNER;
  return route;
}

YutPlace
yut_board_walk (const YutRules *rules, YutPlace place, guint steps, guint turn_after)
{
  for (guint i = 0; i < steps && place.point != YUT_HOME; i++)
    place = yut_board_step (rules, place, i == turn_after && yut_board_has_turn (rules, place));

  return place;
}

guint
yut_move_count_steps (YutMove move)
{
  return MAX (yut_throw_steps (move.result), 0);
}

YutPlace
yut_move_follow (YutMove move, const YutRules *rules, guint steps)
{
  return yut_board_walk (rules, move.group.place, steps, move.turns ? 0 : YUT_NEVER_TURN);
}

gboolean
yut_move_passes_turn (YutMove move, const YutRules *rules)
{
  for (guint i = 1; i < yut_move_count_steps (move); i++)
    {
      YutPlace place = yut_move_follow (move, rules, i);

      if (place.point != YUT_HOME && yut_board_has_turn (rules, place))
        return TRUE;
    }

  return FALSE;
}

gboolean
yut_move_crosses_centre (YutMove move, const YutRules *rules)
{
  for (guint i = 0; i < yut_move_count_steps (move); i++)
    {
      YutPlace place = yut_move_follow (move, rules, i);

      if (place.point == YUT_CENTRE && place.from == BEFORE_CENTRE)
        return TRUE;
    }

  return FALSE;
}

gboolean
yut_place_needs_direction (YutPlace place, const YutRules *rules)
{
  YutPlace across = { YUT_CENTRE, BEFORE_CENTRE };
  guint turn_after = rules->optional_shortcuts ? YUT_NEVER_TURN : 0;

  if (rules->backdo && yut_point_is_junction (place.point))
    return TRUE;

  return place.point == YUT_CENTRE
         && yut_board_walk (rules, across, 1, turn_after).point
                != yut_board_walk (rules, yut_place_at (YUT_CENTRE), 1, turn_after).point;
}
