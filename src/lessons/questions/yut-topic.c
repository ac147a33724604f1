#include "yut-topic.h"

#include "yut-diagram.h"
#include "yut-landing.h"

#define SHORTCUT_CORNERS (YUT_AT (YUT_FIRST_CORNER) | YUT_AT (YUT_SECOND_CORNER))

static const char *const lessons[YUT_N_TOPICS] = {
  [YUT_TOPIC_STICKS] = "sticks",
  [YUT_TOPIC_COUNTING] = "board",
  [YUT_TOPIC_AGAIN] = "again",
  [YUT_TOPIC_SHORTCUT] = "shortcuts",
  [YUT_TOPIC_CORNER] = "shortcuts",
  [YUT_TOPIC_PASSING] = "shortcuts",
  [YUT_TOPIC_CENTRE] = "shortcuts",
  [YUT_TOPIC_CAPTURE] = "capturing",
  [YUT_TOPIC_PASSING_OVER] = "capturing",
  [YUT_TOPIC_CAPTURE_THROW] = "capturing",
  [YUT_TOPIC_STACKING] = "stacking",
  [YUT_TOPIC_FINISH] = "home",
  [YUT_TOPIC_OVERSHOOT] = "home",
  [YUT_TOPIC_ROUTES] = "shortcuts",
  [YUT_TOPIC_BANKING] = "again",
  [YUT_TOPIC_MARKED_STICK] = "back-do",
  [YUT_TOPIC_BACKDO] = "back-do",
  [YUT_TOPIC_NAK] = "party-rules",
  [YUT_TOPIC_TEAMS] = "party",
  [YUT_TOPIC_TRAP] = "party-rules",
  [YUT_TOPIC_TWIN] = "party-rules",
  [YUT_TOPIC_EMPTY_BACK] = "party-rules",
  [YUT_TOPIC_NAK_LOSES] = "party-rules",
  [YUT_TOPIC_PLACES] = "party-rules",
  [YUT_TOPIC_ORDER] = "shortcuts",
  [YUT_TOPIC_DANGER] = "danger",
  [YUT_TOPIC_BEST] = "danger",
};

static gboolean
can_turn_from_a_corner (const YutRules *rules)
{
  guint32 corners = SHORTCUT_CORNERS;

  if (yut_board_has_turn (rules, yut_place_at (YUT_THIRD_CORNER)))
    corners |= YUT_AT (YUT_THIRD_CORNER);

  return (corners & ~rules->traps) != 0;
}

gboolean
yut_topic_applies (YutTopic topic, const YutRules *rules)
{
  switch (topic)
    {
    case YUT_TOPIC_AGAIN:
      /* Banking asks the same, and expects another answer. */
      return !rules->banking;
    case YUT_TOPIC_BANKING:
    case YUT_TOPIC_ORDER:
      return rules->banking;
    case YUT_TOPIC_SHORTCUT:
      return (SHORTCUT_CORNERS & ~(rules->traps | rules->twins)) != 0;
    case YUT_TOPIC_CORNER:
      return can_turn_from_a_corner (rules);
    case YUT_TOPIC_CENTRE:
      /* It is about the way from the first corner. */
      return !yut_rules_has_trap_at (rules, YUT_FIRST_CORNER);
    case YUT_TOPIC_ROUTES:
      return rules->optional_shortcuts && can_turn_from_a_corner (rules);
    case YUT_TOPIC_MARKED_STICK:
    case YUT_TOPIC_BACKDO:
      return rules->backdo;
    case YUT_TOPIC_NAK:
      return rules->nak_percent > 0;
    case YUT_TOPIC_TEAMS:
      return rules->teams;
    case YUT_TOPIC_TRAP:
      return rules->traps != 0 && yut_find_landing (rules, rules->traps, NULL);
    case YUT_TOPIC_TWIN:
      return rules->twins != 0 && yut_find_landing (rules, rules->twins, NULL);
    case YUT_TOPIC_EMPTY_BACK:
      return rules->backdo && rules->empty_back != YUT_EMPTY_BACK_LOST;
    case YUT_TOPIC_NAK_LOSES:
      /* Otherwise nobody ever has a second throw to lose. */
      return rules->nak_loses_turn && rules->nak_percent > 0
             && (rules->banking || rules->capture == YUT_CAPTURE_ALWAYS);
    case YUT_TOPIC_PLACES:
      return rules->places;
    case YUT_TOPIC_STICKS:
    case YUT_TOPIC_COUNTING:
    case YUT_TOPIC_PASSING:
    case YUT_TOPIC_CAPTURE:
    case YUT_TOPIC_PASSING_OVER:
    case YUT_TOPIC_CAPTURE_THROW:
    case YUT_TOPIC_STACKING:
    case YUT_TOPIC_FINISH:
    case YUT_TOPIC_OVERSHOOT:
    case YUT_TOPIC_DANGER:
    case YUT_TOPIC_BEST:
    case YUT_N_TOPICS:
      break;
    }

  return topic < YUT_N_TOPICS;
}

const char *
yut_topic_get_lesson (YutTopic topic)
{
  g_return_val_if_fail (topic < YUT_N_TOPICS, NULL);

  return lessons[topic];
}
