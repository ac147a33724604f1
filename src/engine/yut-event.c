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
  return (YutEvent){
    .kind = YUT_EVENT_THROW,
    .result = result,
    .before = *position,
    .after = yut_position_after_throw (position, rules, result),
  };
}

YutEvent
yut_event_for_move (const YutPosition *position, const YutRules *rules, YutMove move)
{
  return (YutEvent){
    .kind = YUT_EVENT_MOVE,
    .result = move.result,
    .move = move,
    .before = *position,
    .after = yut_position_after_move (position, rules, move),
  };
}

guint
yut_event_count_captured (const YutEvent *event, guint *victim)
{
  for (guint side = 0; side < event->before.n_sides; side++)
    if (event->after.sides[side].yard > event->before.sides[side].yard)
      {
        if (victim != NULL)
          *victim = side;
        return event->after.sides[side].yard - event->before.sides[side].yard;
      }

  return 0;
}

guint
yut_event_count_stacked (const YutEvent *event)
{
  if (event->kind != YUT_EVENT_MOVE || !event->move.stacks)
    return 0;

  return yut_side_count_at (&event->after.sides[yut_position_side (&event->before)],
                            event->move.to.point);
}

guint
yut_event_count_dropped (const YutEvent *event, YutThrow result)
{
  int expected;

  if (event->kind == YUT_EVENT_OPENING || result == YUT_THROW_NAK || yut_event_wins (event))
    return 0;

  expected = event->before.held[result];
  if (result == event->result)
    expected += event->kind == YUT_EVENT_THROW ? 1 : -1;

  return expected - event->after.held[result];
}

gboolean
yut_event_earns_throw (const YutEvent *event, const YutRules *rules)
{
  if (event->kind == YUT_EVENT_THROW)
    return yut_throw_earns_another (event->result);

  return yut_event_count_captured (event, NULL) > 0
         && yut_capture_earns_throw (rules, event->result);
}

gboolean
yut_event_gets_home (const YutEvent *event)
{
  return event->kind == YUT_EVENT_MOVE && event->move.to.point == YUT_HOME;
}

gboolean
yut_event_wins (const YutEvent *event)
{
  return yut_side_has_won (&event->after.sides[yut_position_side (&event->before)]);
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
