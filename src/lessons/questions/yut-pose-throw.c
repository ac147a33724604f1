/* Questions about one throw: what it is, and what follows it. */

#include "yut-question-private.h"

static YutThrow
pick (GRand *rand, YutThrow first, YutThrow last)
{
  return g_rand_int_range (rand, (gint32) first, (gint32) last + 1);
}

static YutThrow
pick_throw (YutTopic topic, GRand *rand)
{
  switch (topic)
    {
    case YUT_TOPIC_NAK:
    case YUT_TOPIC_NAK_LOSES:
      return YUT_THROW_NAK;
    case YUT_TOPIC_MARKED_STICK:
      return g_rand_int_range (rand, 0, 3) == 0 ? YUT_THROW_DO : YUT_THROW_BACKDO;
    case YUT_TOPIC_AGAIN:
    case YUT_TOPIC_BANKING:
      return pick (rand, YUT_THROW_YUT, YUT_THROW_MO);
    case YUT_TOPIC_STICKS:
    case YUT_TOPIC_COUNTING:
    case YUT_TOPIC_SHORTCUT:
    case YUT_TOPIC_CORNER:
    case YUT_TOPIC_PASSING:
    case YUT_TOPIC_CENTRE:
    case YUT_TOPIC_CAPTURE:
    case YUT_TOPIC_PASSING_OVER:
    case YUT_TOPIC_CAPTURE_THROW:
    case YUT_TOPIC_STACKING:
    case YUT_TOPIC_FINISH:
    case YUT_TOPIC_OVERSHOOT:
    case YUT_TOPIC_ROUTES:
    case YUT_TOPIC_BACKDO:
    case YUT_TOPIC_TEAMS:
    case YUT_TOPIC_TRAP:
    case YUT_TOPIC_TWIN:
    case YUT_TOPIC_EMPTY_BACK:
    case YUT_TOPIC_PLACES:
    case YUT_TOPIC_ORDER:
    case YUT_TOPIC_DANGER:
    case YUT_TOPIC_BEST:
    case YUT_N_TOPICS:
      break;
    }

  return pick (rand, YUT_THROW_DO, YUT_THROW_MO);
}

static YutClaim
find_claim (const YutPosition *after, const YutRules *rules)
{
  if (after->seat != 0)
    return YUT_CLAIM_THROW_IS_LOST;
  if (yut_position_phase (after, rules) == YUT_PHASE_THROW)
    return YUT_CLAIM_THROW_FIRST;

  return after->owed > 0 ? YUT_CLAIM_MOVE_AND_THROW : YUT_CLAIM_MOVE_AND_PASS;
}

/* A capture or a win would make what follows depend on the move. */
static gboolean
every_move_is_quiet (const YutPosition *position, const YutRules *rules)
{
  YutMoveList list;

  yut_position_list_moves (position, rules, &list);
  for (guint i = 0; i < list.length; i++)
    {
      YutOutcome outcome;

      yut_position_play_move (position, rules, list.moves[i], &outcome);
      if (outcome.captured > 0 || outcome.won)
        return FALSE;
    }

  return TRUE;
}

/* Gives the learner more to lose than the one throw. Fails if that would be lost anyway. */
static gboolean
raise_stakes (YutQuestion *question, GRand *rand)
{
  YutPosition *position = &question->position;
  YutRules milder = question->rules;

  if (milder.banking)
    *position =
        yut_position_after_throw (position, &milder, pick (rand, YUT_THROW_YUT, YUT_THROW_MO));
  else
    position->owed++;

  milder.nak_loses_turn = FALSE;
  return yut_position_after_throw (position, &milder, YUT_THROW_NAK).seat == 0;
}

gboolean
yut_pose_sticks (YutQuestion *question, GRand *rand)
{
  guint throws = yut_rules_list_throws (&question->rules);

  question->result = pick_throw (question->topic, rand);
  question->shows_sticks = TRUE;
  question->sticks = yut_sticks_showing (question->result, &question->rules, g_rand_int (rand));
  question->is_nak = question->result == YUT_THROW_NAK;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    if (throws & 1U << result)
      yut_posing_offer (question, result, question->result);

  return TRUE;
}

gboolean
yut_pose_throw (YutQuestion *question, GRand *rand)
{
  const YutRules *rules = &question->rules;
  YutPosition after;

  if (question->topic == YUT_TOPIC_NAK_LOSES && !raise_stakes (question, rand))
    return FALSE;

  question->result = pick_throw (question->topic, rand);
  after = yut_position_after_throw (&question->position, rules, question->result);

  for (YutClaim claim = YUT_CLAIM_MOVE_AND_PASS; claim <= YUT_CLAIM_THROW_IS_LOST; claim++)
    yut_posing_offer (question, claim, find_claim (&after, rules));

  return question->result == YUT_THROW_NAK
         || (after.held[question->result] > 0 && every_move_is_quiet (&after, rules));
}
