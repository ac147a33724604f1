#include "yut-reason.h"

#include "yut-danger.h"

/* A risk or a threat counts once it changes by this much. */
#define TELLING 0.15
#define SAFE 0.07

static guint
find_runner_up (const YutRanking *ranking, guint side)
{
  guint found = ranking->best == 0 ? 1 : 0;

  for (guint i = 0; i < ranking->list.length; i++)
    if (i != ranking->best && ranking->chances[i].sides[side] > ranking->chances[found].sides[side])
      found = i;

  return found;
}

static gboolean
can_capture (const YutPosition *position, const YutRules *rules, guint side)
{
  YutMoveList list;

  yut_position_list_moves (position, rules, &list);
  for (guint i = 0; i < list.length && yut_position_side (position) == side; i++)
    {
      YutEvent event = yut_event_for_move (position, rules, list.moves[i]);

      if (yut_event_count_captured (&event, NULL) > 0)
        return TRUE;
    }

  return FALSE;
}

/* The best chance that @side would have, next turn, of capturing something. */
static double
measure_threat (const YutPosition *position, const YutRules *rules, guint side)
{
  double threat = 0;

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    {
      double danger = yut_danger_from (position, rules, point, side);

      threat = MAX (threat, danger);
    }

  return threat;
}

/* What the move itself achieves, or YUT_REASON_BEST_CHANCE. */
static YutReason
find_gain (const YutEvent *event, const YutRules *rules)
{
  guint side = yut_position_side (&event->before);
  double risk_before = yut_danger_at (&event->before, rules, event->move.group.place.point);
  double risk = yut_danger_after (event, rules);
  YutReasonKind kind = YUT_REASON_BEST_CHANCE;

  if (yut_event_count_captured (event, NULL) > 0)
    kind = YUT_REASON_CAPTURES;
  else if (can_capture (&event->after, rules, side) && !can_capture (&event->before, rules, side))
    kind = YUT_REASON_PREPARES_CAPTURE;
  else if (risk_before - risk >= TELLING && risk <= risk_before / 2)
    return (YutReason){ YUT_REASON_ESCAPES, risk_before };
  else if (yut_event_gets_home (event))
    kind = YUT_REASON_GETS_HOME;
  else if (yut_event_count_stacked (event) > 0 && risk <= SAFE)
    kind = YUT_REASON_STACKS_SAFELY;
  else if (yut_event_reaches_shortcut (event, rules))
    kind = YUT_REASON_REACHES_SHORTCUT;
  else if (yut_event_count_stacked (event) > 0)
    kind = YUT_REASON_STACKS;

  return (YutReason){ kind, risk };
}

static YutReason
compare (const YutEvent *best, const YutEvent *other, const YutRules *rules, double win_chance)
{
  guint side = yut_position_side (&best->before);
  double other_risk = yut_danger_after (other, rules);
  double threat = measure_threat (&best->after, rules, side);

  if (other_risk - yut_danger_after (best, rules) >= TELLING)
    return (YutReason){ YUT_REASON_AVOIDS_DANGER, other_risk };
  if (threat - measure_threat (&best->before, rules, side) >= TELLING)
    return (YutReason){ YUT_REASON_THREATENS, threat };
  if (threat - measure_threat (&other->after, rules, side) >= TELLING
      && yut_event_count_captured (other, NULL) == 0)
    return (YutReason){ YUT_REASON_WAITS, threat };
  if (yut_event_takes_shortcut (best, rules))
    return (YutReason){ YUT_REASON_TAKES_SHORTCUT, 0 };
  if (best->move.group.place.point == YUT_YARD && other->move.group.place.point != YUT_YARD)
    return (YutReason){ YUT_REASON_BRINGS_ON, 0 };

  return (YutReason){ YUT_REASON_BEST_CHANCE, win_chance };
}

YutReason
yut_reason_find (const YutPosition *position, const YutRules *rules, const YutRanking *ranking)
{
  guint side = yut_position_side (position);
  YutEvent best = yut_event_for_move (position, rules, ranking->list.moves[ranking->best]);
  YutEvent other;
  YutReason gain;

  if (yut_event_wins (&best))
    return (YutReason){ YUT_REASON_WINS, 1 };
  if (ranking->list.length == 1)
    return (YutReason){ YUT_REASON_ONLY_MOVE, 0 };

  gain = find_gain (&best, rules);
  if (gain.kind != YUT_REASON_BEST_CHANCE)
    return gain;

  other = yut_event_for_move (position, rules, ranking->list.moves[find_runner_up (ranking, side)]);

  return compare (&best, &other, rules, ranking->chances[ranking->best].sides[side]);
}
