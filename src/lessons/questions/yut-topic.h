/* The one rule, or the one kind of thinking, that a practice question is about. */

#pragma once

#include "yut-rules.h"

/* In the order in which they are taught. The numbers are never stored. */
typedef enum
{
  YUT_TOPIC_STICKS,
  YUT_TOPIC_COUNTING,
  YUT_TOPIC_AGAIN,
  YUT_TOPIC_SHORTCUT,
  YUT_TOPIC_CORNER,
  YUT_TOPIC_PASSING,
  YUT_TOPIC_CENTRE,
  YUT_TOPIC_CAPTURE,
  YUT_TOPIC_PASSING_OVER,
  YUT_TOPIC_CAPTURE_THROW,
  YUT_TOPIC_STACKING,
  YUT_TOPIC_FINISH,
  YUT_TOPIC_OVERSHOOT,
  YUT_TOPIC_ROUTES,
  YUT_TOPIC_BANKING,
  YUT_TOPIC_MARKED_STICK,
  YUT_TOPIC_BACKDO,
  YUT_TOPIC_NAK,
  YUT_TOPIC_TEAMS,
  YUT_TOPIC_TRAP,
  YUT_TOPIC_TWIN,
  YUT_TOPIC_EMPTY_BACK,
  YUT_TOPIC_NAK_LOSES,
  YUT_TOPIC_PLACES,
  /* The rest are no rules, so only practice asks about them. */
  YUT_TOPIC_ORDER,
  YUT_TOPIC_DANGER,
  YUT_TOPIC_BEST,
  YUT_N_TOPICS,
} YutTopic;

/* Whether @rules have it, and a game by them can come to a question about it. */
gboolean yut_topic_applies (YutTopic topic, const YutRules *rules);

/* The id of the lesson that teaches it. */
const char *yut_topic_get_lesson (YutTopic topic);
