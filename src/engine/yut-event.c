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

gboolean
yut_event_earns_throw (const YutEvent *event, const YutRules *rules)
{
  return event->outcome.earns_throw;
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
