#include "yut-board.h"

typedef struct
{
  /* Where a move that starts on a point turns to. */
  YutPoint turn[YUT_HOME];
  /* Where these paths differ from the tables below. */
  YutPoint ahead[YUT_HOME];
  YutPoint behind[YUT_HOME];
  /* Where a piece that came to the centre from 22 goes on to. */
  YutPoint across_centre;
} Paths;

static const YutPoint ahead[YUT_HOME] = {
  1,  2,  3,  4,  5,  6,        7,  8,  9,  10, 11, 12, 13, 14, 15,
  16, 17, 18, 19, 20, YUT_HOME, 22, 23, 28, 25, 15, 27, 23, 29, 20,
};

static const YutPoint behind[YUT_HOME] = {
  0,  20, 1,  2,  3,  4,  5, 6,  7,  8,  9,  10, 11, 12, 13,
  14, 15, 16, 17, 18, 19, 5, 21, 27, 23, 24, 10, 26, 23, 28,
};

static const Paths paths[] = {
  [YUT_PATHS_CLASSIC] = {
    .turn = { [5] = 21, [10] = 26, [23] = 28 },
    .across_centre = 24,
  },
  [YUT_PATHS_STRAIGHT] = {
    .turn = { [5] = 21, [10] = 26 },
    .across_centre = 24,
  },
  [YUT_PATHS_CROSS] = {
    .turn = { [5] = 21, [10] = 26, [15] = 25 },
    .ahead = { [25] = 24, [24] = 23 },
    .behind = { [24] = 25, [25] = 15 },
    .across_centre = 28,
  },
};

static YutPoint
straight_on (const YutRules *rules, YutPlace place)
{
  const Paths *table = &paths[rules->paths];

  if (place.point == YUT_CENTRE && place.from == 22)
    return table->across_centre;

  return table->ahead[place.point] != 0 ? table->ahead[place.point] : ahead[place.point];
}

static YutPlace
arrive (const YutRules *rules, YutPoint point, YutPoint from)
{
  if (point == YUT_START_CORNER && rules->finish != YUT_FINISH_PASS)
    return (YutPlace){ YUT_HOME, 0 };

  return (YutPlace){ point, yut_point_is_junction (point) ? from : 0 };
}

/* Later turns are a matter of where the piece stops, so they are open under any rules. */
static guint
shortest_way (const YutRules *rules, YutPlace place, gboolean must_turn)
{
  guint steps = G_MAXUINT;

  if (place.point == YUT_HOME)
    return 0;

  if (yut_board_has_turn (rules, place))
    {
      steps = 1 + shortest_way (rules, yut_board_step (rules, place, TRUE), FALSE);
      if (must_turn)
        return steps;
    }

  guint straight = 1 + shortest_way (rules, yut_board_step (rules, place, FALSE), FALSE);

  return MIN (steps, straight);
}

gboolean
yut_point_is_on_board (YutPoint point)
{
  return point != YUT_YARD && point < YUT_HOME;
}

gboolean
yut_point_is_junction (YutPoint point)
{
  return point == YUT_THIRD_CORNER || point == YUT_START_CORNER || point == YUT_CENTRE;
}

YutPlace
yut_place_at (YutPoint point)
{
  return (YutPlace){ point, yut_point_is_junction (point) ? behind[point] : 0 };
}

gboolean
yut_board_has_turn (const YutRules *rules, YutPlace place)
{
  YutPoint turn = paths[rules->paths].turn[place.point];

  return turn != 0 && turn != straight_on (rules, place);
}

YutPlace
yut_board_step (const YutRules *rules, YutPlace place, gboolean turn)
{
  return arrive (rules, turn ? paths[rules->paths].turn[place.point] : straight_on (rules, place),
                 place.point);
}

YutPlace
yut_board_step_back (const YutRules *rules, YutPlace place)
{
  YutPoint point = place.from;

  if (point == 0)
    point = paths[rules->paths].behind[place.point];
  if (point == 0)
    point = behind[place.point];

  /* Backing onto a junction leaves the piece facing the point that it just left. */
  return arrive (rules, point, point == YUT_CENTRE && place.point == 24 ? 22 : behind[point]);
}

gboolean
yut_board_leads_to (const YutRules *rules, YutPoint from, YutPoint to)
{
  const Paths *table = &paths[rules->paths];

  return straight_on (rules, yut_place_at (from)) == to || table->turn[from] == to
         || (from == YUT_CENTRE && table->across_centre == to);
}

guint
yut_board_steps_home (const YutRules *rules, YutPlace place)
{
  return shortest_way (rules, place, !rules->optional_shortcuts);
}
