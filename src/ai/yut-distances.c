#include "yut-distances.h"

#define BEFORE_CENTRE 22

/* Back-do, an exact finish and traps make loops, so the averages are approached in rounds. */
#define ROUNDS 12
#define ROUNDS_WITH_TRAPS 60

static void
count_steps (YutDistances *self, const YutRules *rules)
{
  YutPoint queue[YUT_HOME] = { YUT_YARD };
  guint length = 1;

  for (guint i = 0; i < length; i++)
    for (YutPoint to = 1; to <= YUT_N_POINTS; to++)
      if (self->steps_come[to] == 0 && yut_board_leads_to (rules, queue[i], to))
        {
          self->steps_come[to] = self->steps_come[queue[i]] + 1;
          queue[length++] = to;
        }
}

static YutPlace
find_end (const YutRules *rules, YutMove move)
{
  return yut_rules_has_trap_at (rules, move.to.point) ? yut_place_at (YUT_YARD) : move.to;
}

static double
average_throws (const YutDistances *self, const YutRules *rules, YutPlace place)
{
  YutPosition alone = yut_position_start (2, 1);
  double throws = 1;
  double moving = 0;

  alone.sides[0] = (YutSide){ 0 };
  yut_side_add (&alone.sides[0], (YutGroup){ place, 1 });
  alone.owed = 0;

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      double chance = yut_throw_chance (result, rules);
      double fewest = G_MAXDOUBLE;
      YutMoveList list;

      alone.held[result] = 1;
      yut_position_list_moves (&alone, rules, &list);
      alone.held[result] = 0;
      if (list.length == 0)
        continue;

      for (guint i = 0; i < list.length; i++)
        fewest = MIN (fewest, yut_distances_count_throws (self, find_end (rules, list.moves[i])));
      throws += chance * fewest;
      moving += chance;
    }

  return throws / moving;
}

void
yut_distances_init (YutDistances *self, const YutRules *rules)
{
  /* A piece is seldom really alone. */
  YutRules in_company = *rules;

  in_company.empty_back = YUT_EMPTY_BACK_LOST;
  *self = (YutDistances){ 0 };
  count_steps (self, rules);

  for (guint round = 0; round < (rules->traps != 0 ? ROUNDS_WITH_TRAPS : ROUNDS); round++)
    {
      for (YutPoint point = YUT_HOME; point-- > 0;)
        self->throws_left[point][0] = average_throws (self, &in_company, yut_place_at (point));
      self->throws_left[YUT_CENTRE][1] =
          average_throws (self, &in_company, (YutPlace){ YUT_CENTRE, BEFORE_CENTRE });
    }
}

double
yut_distances_count_throws (const YutDistances *self, YutPlace place)
{
  return self->throws_left[place.point][place.point == YUT_CENTRE && place.from == BEFORE_CENTRE];
}
