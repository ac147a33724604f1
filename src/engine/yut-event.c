#include "yut-event.h"

static guint
count_steps_straight_on (const YutRules *rules, YutPlace place)
{
  guint steps = 0;

  for (; place.point != YUT_HOME; steps++)
    place = yut_board_step (rules, place, FALSE);

  return steps;
}

/* Later turns do not count, since a piece may never stop on them. */
static gboolean
turn_is_shorter (const YutRules *rules, YutPlace place)
{
  return yut_point_is_on_board (place.point) && yut_board_has_turn (rules, place)
         && count_steps_straight_on (rules, yut_board_step (rules, place, TRUE))
                < count_steps_straight_on (rules, yut_board_step (rules, place, FALSE));
}

YutEvent
yut_event_for_throw (const YutPosition *position, const YutRules *rules, YutThrow result)
{
  YutEvent event = {
    .kind = YUT_EVENT_THROW,
    .result = result,
    .before = *position,
    .player = position->seat,
  };

  event.after = yut_position_play_throw (position, rules, result, &event.outcome);

  return event;
}

YutEvent
yut_event_for_move (const YutPosition *position, const YutRules *rules, YutMove move)
{
  YutEvent event = {
    .kind = YUT_EVENT_MOVE,
    .result = move.result,
    .move = move,
    .before = *position,
    .player = position->seat,
  };

  event.after = yut_position_play_move (position, rules, move, &event.outcome);

  return event;
}

guint
yut_event_count_captured (const YutEvent *event, guint *victim)
{
  if (victim != NULL && event->outcome.captured > 0)
    *victim = event->outcome.victim;

  return event->outcome.captured;
}

guint
yut_event_count_stacked (const YutEvent *event)
{
  return event->outcome.stacked;
}

guint
yut_event_count_dropped (const YutEvent *event, YutThrow result)
{
  return result < YUT_N_HELD_THROWS ? event->outcome.dropped[result] : 0;
}

/* It asks the move, because a route that is only drawn has no outcome and can still end at home. */
gboolean
yut_event_gets_home (const YutEvent *event)
{
  return event->kind == YUT_EVENT_MOVE && event->move.to.point == YUT_HOME;
}

gboolean
yut_event_wins (const YutEvent *event)
{
  return event->outcome.won;
}

gboolean
yut_event_takes_shortcut (const YutEvent *event, const YutRules *rules)
{
  return event->kind == YUT_EVENT_MOVE && event->move.turns
         && turn_is_shorter (rules, event->move.group.place);
}

gboolean
yut_event_reaches_shortcut (const YutEvent *event, const YutRules *rules)
{
  return event->kind == YUT_EVENT_MOVE && turn_is_shorter (rules, event->move.to);
}

guint
yut_event_find_rank (const YutEvent *event)
{
  return event->outcome.won && event->outcome.place == 1 ? 0 : event->outcome.place;
}

YutDeed
yut_event_find_deed (const YutEvent *event, const YutRules *rules)
{
  const YutOutcome *outcome = &event->outcome;

  if (outcome->trapped > 0)
    return YUT_DEED_TRAP;
  if (outcome->place > 0)
    return YUT_DEED_WIN;
  if (outcome->captured > 0)
    return YUT_DEED_CAPTURE;
  if (outcome->got_home)
    return YUT_DEED_HOME;
  if (outcome->stacked > 0 || outcome->twinned)
    return YUT_DEED_STACK;

  return yut_event_reaches_shortcut (event, rules) || yut_event_takes_shortcut (event, rules)
             ? YUT_DEED_SHORTCUT
             : YUT_DEED_PLAIN;
}

YutRunner
yut_event_find_runner (const YutEvent *event, const YutRules *rules)
{
  const YutSide *side = &event->before.sides[yut_position_side (&event->before)];
  int own = (int) yut_board_steps_home (rules, event->move.group.place);
  guint n_ahead = 0;
  guint n_behind = 0;
  guint n_stacks = 0;

  if (event->move.group.place.point == YUT_YARD)
    return YUT_RUNNER_NEW;

  for (const YutGroup *group = side->groups; group < side->groups + side->n_groups; group++)
    {
      int lead = own - (int) yut_board_steps_home (rules, group->place);

      /* Two can be as far from home by different shortcuts, and still need different names. */
      if (lead == 0)
        lead = group->place.point - event->move.group.place.point;
      n_ahead += lead > 0;
      n_behind += lead < 0;
      n_stacks += group->size > 1;
    }

  if (event->move.group.size > 1 && n_stacks == 1)
    return YUT_RUNNER_STACK;
  if (n_ahead == 0 && n_behind == 0)
    return YUT_RUNNER_ONLY;
  if (event->move.group.size > 1)
    return n_ahead == 0 ? YUT_RUNNER_FRONT_STACK : YUT_RUNNER_BACK_STACK;
  if (n_ahead == 0)
    return YUT_RUNNER_FRONT;

  return n_behind == 0 ? YUT_RUNNER_BACK : YUT_RUNNER_MIDDLE;
}
