/* Questions that only party rules raise: traps and twins, Back-do from the yard, and places. */

#include "yut-question-private.h"

/* Moves that a party rule leaves alone are far commoner, so only one in this many is kept. */
#define NEAR_MISS_ODDS 8

/* Some move with some throw forwards, made the question's own. */
static gboolean
pick_move (YutQuestion *question, GRand *rand, YutEvent *event)
{
  const YutRules *rules = &question->rules;
  YutThrow result = g_rand_int_range (rand, YUT_THROW_DO, YUT_THROW_MO + 1);
  YutMoveList list;

  question->position = yut_posing_hold (&question->position, rules, result);
  yut_position_list_moves (&question->position, rules, &list);
  if (list.length == 0)
    return FALSE;

  yut_posing_set_move (question, list.moves[g_rand_int_range (rand, 0, (gint32) list.length)]);
  if (yut_point_is_on_board (question->group.place.point))
    question->ringed = YUT_AT (question->group.place.point);

  *event = yut_event_for_move (&question->position, rules, question->move);
  return yut_position_side_at (&question->position, question->move.to.point) == YUT_NO_SIDE;
}

static gboolean
steps_on (YutMove move, const YutRules *rules, guint32 points)
{
  YutPoint trace[YUT_MAX_STEPS];
  guint steps = yut_move_trace (move, rules, trace);

  for (guint i = 0; i < steps; i++)
    if (points & YUT_AT (trace[i]))
      return TRUE;

  return FALSE;
}

gboolean
yut_pose_special_point (YutQuestion *question, GRand *rand)
{
  const YutRules *rules = &question->rules;
  gboolean is_trap = question->topic == YUT_TOPIC_TRAP;
  YutClaim truth = is_trap ? YUT_CLAIM_IS_TRAPPED : YUT_CLAIM_IS_TWINNED;
  YutEvent event;

  if (!pick_move (question, rand, &event)
      || !steps_on (event.move, rules, is_trap ? rules->traps : rules->twins))
    return FALSE;

  if (is_trap ? event.outcome.trapped == 0 : !event.outcome.twinned)
    {
      if (event.outcome.trapped > 0 || event.outcome.twinned
          || yut_event_reaches_shortcut (&event, rules)
          || g_rand_int_range (rand, 0, NEAR_MISS_ODDS) > 0)
        return FALSE;

      truth = event.outcome.got_home ? YUT_CLAIM_GETS_HOME : YUT_CLAIM_JUST_MOVES;
    }

  if (rules->traps != 0)
    yut_posing_offer (question, YUT_CLAIM_IS_TRAPPED, truth);
  if (rules->twins != 0)
    yut_posing_offer (question, YUT_CLAIM_IS_TWINNED, truth);
  yut_posing_offer (question, YUT_CLAIM_GETS_HOME, truth);
  yut_posing_offer (question, YUT_CLAIM_JUST_MOVES, truth);
  return TRUE;
}

gboolean
yut_pose_empty_back (YutQuestion *question, GRand *rand)
{
  const YutRules *rules = &question->rules;
  YutClaim usual = YUT_CLAIM_BACKDO_IS_LOST + rules->empty_back;
  YutClaim truth = usual;
  YutMoveList list;

  if (question->position.sides[0].n_groups > 0)
    return FALSE;

  question->position = yut_posing_hold (&question->position, rules, YUT_THROW_BACKDO);
  yut_position_list_moves (&question->position, rules, &list);
  yut_posing_set_move (question, list.moves[0]);
  if (yut_event_for_move (&question->position, rules, question->move).outcome.trapped > 0)
    truth = YUT_CLAIM_IS_TRAPPED;

  for (YutClaim claim = YUT_CLAIM_BACKDO_IS_LOST; claim <= YUT_CLAIM_ENTERS_HOME; claim++)
    yut_posing_offer (question, claim == usual ? truth : claim, truth);

  return TRUE;
}

gboolean
yut_pose_places (YutQuestion *question, GRand *rand)
{
  YutClaim truth = YUT_CLAIM_GAME_IS_OVER;
  YutEvent event;

  if (!pick_move (question, rand, &event)
      || yut_posing_ends_specially (event.move, &question->rules))
    return FALSE;

  /* Short of finishing, the turn must pass with one side out of the game. */
  if (event.outcome.place == 0
      && (yut_position_count_finished (&event.before) == 0 || event.after.seat == 0
          || g_rand_int_range (rand, 0, NEAR_MISS_ODDS) > 0))
    return FALSE;

  if (!event.outcome.won)
    truth = yut_position_side (&event.after) == 1 ? YUT_CLAIM_SECOND_SIDE_THROWS
                                                  : YUT_CLAIM_THIRD_SIDE_THROWS;

  question->ringed = 0;
  yut_posing_offer (question, YUT_CLAIM_THROW_ONCE, truth);
  for (YutClaim claim = YUT_CLAIM_SECOND_SIDE_THROWS; claim <= YUT_CLAIM_GAME_IS_OVER; claim++)
    yut_posing_offer (question, claim, truth);
  return TRUE;
}
