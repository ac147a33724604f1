/* Questions about two saved throws, of which only one order reaches a point. */

#include "yut-question-private.h"

typedef struct
{
  /* The first moves after which the other throw can end on the point, and the last such pair. */
  guint n_ways;
  guint first;
  YutMove second;
} Ways;

/* Fails if a first move earns a throw, which could then reach anything. */
static gboolean
list_ways (const YutQuestion *question, const YutMoveList *firsts, Ways ways[YUT_HOME + 1])
{
  for (guint i = 0; i < firsts->length; i++)
    {
      YutOutcome outcome;
      YutPosition between = yut_position_play_move (&question->position, &question->rules,
                                                    firsts->moves[i], &outcome);
      YutMoveList seconds;

      if (outcome.earns_throw)
        return FALSE;

      yut_position_list_moves (&between, &question->rules, &seconds);
      for (guint j = 0; j < seconds.length; j++)
        {
          Ways *to = &ways[seconds.moves[j].to.point];

          if (to->n_ways == 0 || to->first != i)
            *to = (Ways){ to->n_ways + 1, i, seconds.moves[j] };
        }
    }

  /* A point that one throw reaches is no matter of order. */
  for (guint i = 0; i < firsts->length; i++)
    ways[firsts->moves[i].to.point].n_ways = 0;

  return TRUE;
}

/* A capture if there is one, or else any free point; the yard if there is neither. */
static YutPoint
pick_target (const YutPosition *position, const Ways ways[YUT_HOME + 1], GRand *rand)
{
  YutPoint target = YUT_YARD;
  gint32 n_free = 0;

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    {
      int side = yut_position_side_at (position, point);

      if (ways[point].n_ways != 1 || side == 0)
        continue;
      if (side != YUT_NO_SIDE)
        return point;
      if (g_rand_int_range (rand, 0, ++n_free) == 0)
        target = point;
    }

  /* Free points are many times commoner, and a capture is what people order their throws for. */
  return g_rand_int_range (rand, 0, 8) == 0 ? target : YUT_YARD;
}

gboolean
yut_pose_order (YutQuestion *question, GRand *rand)
{
  const YutRules *rules = &question->rules;
  YutPosition *position = &question->position;
  YutThrow first = g_rand_int_range (rand, YUT_THROW_YUT, YUT_THROW_MO + 1);
  YutThrow second =
      g_rand_int_range (rand, rules->backdo ? YUT_THROW_BACKDO : YUT_THROW_DO, YUT_THROW_YUT);
  Ways ways[YUT_HOME + 1] = { 0 };
  YutMoveList list;

  if (yut_posing_hides_a_direction (position, rules))
    return FALSE;

  *position = yut_position_after_throw (position, rules, first);
  *position = yut_position_after_throw (position, rules, second);
  yut_position_list_moves (position, rules, &list);
  if (list.length < 2 || !list_ways (question, &list, ways))
    return FALSE;

  question->target = pick_target (position, ways, rand);
  if (question->target == YUT_YARD)
    return FALSE;

  question->answer = ways[question->target].first;
  question->follow_up = ways[question->target].second;
  question->ringed = YUT_AT (question->target);
  yut_posing_set_move (question, list.moves[question->answer]);

  /* One piece must go all the way, and be there at the end. */
  return question->follow_up.group.place.point == question->move.to.point
         && !yut_rules_has_trap_at (rules, question->target);
}
