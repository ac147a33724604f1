/* Questions about one move: which way it goes, where it ends, what it does, and who throws next. */

#include "yut-event.h"
#include "yut-question-private.h"
#include "yut-slip.h"

static gboolean
passes_over_opponent (const YutEvent *event, const YutRules *rules)
{
  YutPoint points[YUT_MAX_STEPS];
  guint steps = yut_move_trace (event->move, rules, points);

  for (guint i = 0; i + 1 < steps; i++)
    if (yut_position_side_at (&event->before, points[i]) > 0)
      return TRUE;

  return FALSE;
}

/* The steps that @move has to spare beyond the start corner; negative if it falls short. */
static int
count_spare_steps (YutMove move, const YutRules *rules)
{
  YutRules reaching = *rules;
  YutPlace place = move.group.place;
  gboolean turns = move.turns;
  int spare = yut_throw_steps (move.result);

  if (place.point == YUT_START_CORNER)
    return spare;

  reaching.finish = YUT_FINISH_REACH;
  for (; place.point != YUT_HOME; spare--, turns = FALSE)
    place = yut_board_step (&reaching, place, turns);

  return spare;
}

static gboolean
is_about (const YutEvent *event, const YutRules *rules, YutTopic topic)
{
  YutMove move = event->move;

  if (move.result == YUT_THROW_BACKDO && move.group.place.point == YUT_YARD)
    return topic == YUT_TOPIC_EMPTY_BACK;
  if ((move.result == YUT_THROW_BACKDO) != (topic == YUT_TOPIC_BACKDO)
      || topic == YUT_TOPIC_EMPTY_BACK)
    return FALSE;
  if (topic == YUT_TOPIC_TRAP)
    return event->outcome.trapped > 0;
  if (topic == YUT_TOPIC_TWIN)
    return event->outcome.twinned && event->outcome.captured == 0;

  /* A second rule would have a say in the answer. */
  if (yut_posing_ends_specially (move, rules))
    return FALSE;

  switch (topic)
    {
    case YUT_TOPIC_COUNTING:
      return !move.turns && move.to.point != YUT_HOME;
    case YUT_TOPIC_SHORTCUT:
      return yut_event_reaches_shortcut (event, rules);
    case YUT_TOPIC_CORNER:
      return move.turns && move.group.place.point != YUT_CENTRE;
    case YUT_TOPIC_ROUTES:
      return move.group.place.point != YUT_CENTRE && yut_board_has_turn (rules, move.group.place);
    case YUT_TOPIC_PASSING:
      return yut_move_passes_turn (move, rules) && !yut_move_crosses_centre (move, rules);
    case YUT_TOPIC_CENTRE:
      return yut_move_crosses_centre (move, rules);
    case YUT_TOPIC_CAPTURE:
    case YUT_TOPIC_CAPTURE_THROW:
      return event->outcome.captured > 0;
    case YUT_TOPIC_PASSING_OVER:
      return event->outcome.captured == 0 && !event->outcome.got_home
             && passes_over_opponent (event, rules);
    case YUT_TOPIC_STACKING:
      return move.stacks;
    case YUT_TOPIC_FINISH:
      return count_spare_steps (move, rules) == 0;
    case YUT_TOPIC_OVERSHOOT:
      return count_spare_steps (move, rules) > 0;
    case YUT_TOPIC_TEAMS:
      return event->after.seat != 0;
    case YUT_TOPIC_STICKS:
    case YUT_TOPIC_AGAIN:
    case YUT_TOPIC_BANKING:
    case YUT_TOPIC_MARKED_STICK:
    case YUT_TOPIC_BACKDO:
    case YUT_TOPIC_NAK:
    case YUT_TOPIC_TRAP:
    case YUT_TOPIC_TWIN:
    case YUT_TOPIC_EMPTY_BACK:
    case YUT_TOPIC_NAK_LOSES:
    case YUT_TOPIC_PLACES:
    case YUT_TOPIC_ORDER:
    case YUT_TOPIC_DANGER:
    case YUT_TOPIC_BEST:
    case YUT_N_TOPICS:
      break;
    }

  return TRUE;
}

static void
offer_outcomes (YutQuestion *question, YutClaim truth)
{
  for (YutClaim claim = YUT_CLAIM_CAPTURES; claim <= YUT_CLAIM_JUST_MOVES; claim++)
    if ((claim != YUT_CLAIM_MAY_STACK || question->rules.optional_stacking)
        && (claim != YUT_CLAIM_CANNOT_MOVE || question->rules.finish == YUT_FINISH_EXACT
            || question->topic == YUT_TOPIC_OVERSHOOT))
      yut_posing_offer (question, claim, truth);
}

static gboolean
ask_outcome (YutQuestion *question, const YutEvent *event)
{
  const YutRules *rules = &question->rules;
  YutPlace to = event->move.to;
  gboolean is_free = yut_position_side_at (&event->before, to.point) == YUT_NO_SIDE;
  YutClaim truth = YUT_CLAIM_JUST_MOVES;

  if (event->outcome.got_home)
    truth = YUT_CLAIM_GETS_HOME;
  else if (is_free && yut_event_reaches_shortcut (event, rules))
    truth = YUT_CLAIM_REACHES_SHORTCUT;
  else if (to.point == YUT_CENTRE || yut_board_has_turn (rules, to))
    return FALSE; /* It could be argued that a shortcut begins there too. */
  else if (event->outcome.captured > 0)
    truth = YUT_CLAIM_CAPTURES;
  else if (!is_free)
    truth = rules->optional_stacking ? YUT_CLAIM_MAY_STACK : YUT_CLAIM_STACKS;

  offer_outcomes (question, truth);
  return TRUE;
}

static gboolean
ask_who_throws (YutQuestion *question, const YutEvent *event)
{
  YutClaim truth = YUT_CLAIM_OPPONENT_THROWS;

  if (event->after.seat == 0)
    truth = event->after.owed > 1 ? YUT_CLAIM_THROW_TWICE : YUT_CLAIM_THROW_ONCE;

  for (YutClaim claim = YUT_CLAIM_OPPONENT_THROWS; claim <= YUT_CLAIM_THROW_TWICE; claim++)
    if (claim != YUT_CLAIM_PARTNER_THROWS || question->rules.teams)
      yut_posing_offer (question, claim, truth);

  if (event->outcome.won)
    return FALSE;

  /* With Yut or Mo, the throw's own extra one would hide whether the capture earned any. */
  if (question->topic == YUT_TOPIC_CAPTURE_THROW && yut_throw_earns_another (event->result))
    return yut_capture_earns_throw (&question->rules, YUT_THROW_DO);

  return TRUE;
}

static gboolean
ask (YutQuestion *question, const YutEvent *event)
{
  yut_posing_set_move (question, event->move);
  question->position = event->before;
  question->n_choices = 0;

  switch (question->form)
    {
    case YUT_FORM_OUTCOME:
      return ask_outcome (question, event);
    case YUT_FORM_AFTER_MOVE:
      return ask_who_throws (question, event);
    case YUT_FORM_ROUTES:
      for (YutClaim claim = YUT_CLAIM_MUST_TURN; claim <= YUT_CLAIM_EITHER_WAY; claim++)
        yut_posing_offer (question, claim, YUT_CLAIM_EITHER_WAY);
      return TRUE;
    case YUT_FORM_STICKS:
    case YUT_FORM_LANDING:
    case YUT_FORM_AFTER_THROW:
    case YUT_FORM_ORDER:
    case YUT_FORM_DANGER:
    case YUT_FORM_BEST:
    case YUT_FORM_BETTER:
    case YUT_FORM_SPECIAL_POINT:
    case YUT_FORM_EMPTY_BACK:
    case YUT_FORM_PLACES:
    case YUT_N_FORMS:
      break;
    }

  question->answer = event->move.to.point;
  return TRUE;
}

/* A piece that the throw would carry too far has no move to ask about. */
static gboolean
ask_about_stuck_piece (YutQuestion *question, const YutPosition *position, const YutMoveList *list)
{
  for (guint i = 0; i < position->sides[0].n_groups; i++)
    {
      YutGroup group = position->sides[0].groups[i];
      gboolean moves = FALSE;

      for (guint j = 0; j < list->length; j++)
        moves |= list->moves[j].group.place.point == group.place.point;
      if (moves)
        continue;

      question->position = *position;
      question->result = list->moves[0].result;
      question->group = group;
      offer_outcomes (question, YUT_CLAIM_CANNOT_MOVE);
      return TRUE;
    }

  return FALSE;
}

static gboolean
ask_about_any_move (YutQuestion *question,
                    const YutPosition *position,
                    const YutMoveList *list,
                    GRand *rand)
{
  guint first = g_rand_int_range (rand, 0, (gint32) list->length);

  for (guint i = 0; i < list->length; i++)
    {
      YutMove move = list->moves[(first + i) % list->length];
      YutEvent event = yut_event_for_move (position, &question->rules, move);

      if (is_about (&event, &question->rules, question->topic) && ask (question, &event))
        return TRUE;
    }

  return FALSE;
}

gboolean
yut_pose_move (YutQuestion *question, GRand *rand)
{
  const YutRules *rules = &question->rules;
  YutThrow result = question->topic == YUT_TOPIC_BACKDO || question->topic == YUT_TOPIC_EMPTY_BACK
                        ? YUT_THROW_BACKDO
                        : g_rand_int_range (rand, YUT_THROW_DO, YUT_THROW_MO + 1);
  YutPosition position = yut_posing_hold (&question->position, rules, result);
  YutMoveList list;
  gboolean posed;

  yut_position_list_moves (&position, rules, &list);
  if (list.length == 0)
    return FALSE;

  if (question->topic == YUT_TOPIC_OVERSHOOT && rules->finish == YUT_FINISH_EXACT)
    posed = ask_about_stuck_piece (question, &position, &list);
  else
    posed = ask_about_any_move (question, &position, &list, rand);

  if (yut_point_is_on_board (question->group.place.point))
    question->ringed = YUT_AT (question->group.place.point);

  return posed;
}
