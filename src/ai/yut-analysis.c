#include "yut-analysis.h"

#include "yut-orders.h"

/* A throw that seems to gain less is not worth judging all the others for. */
#define SEEMING_LUCK 0.02F

/* A move that led the next best by less is nothing to praise. */
#define CLEAR_LEAD 0.02F

static void
find_lead (YutFinding *finding,
           const YutEvent *event,
           const YutRules *rules,
           const YutRanking *ranking,
           GCancellable *cancellable)
{
  guint mover = yut_position_side (&event->before);
  int next = -1;
  float lead;

  for (guint i = 0; i < ranking->list.length; i++)
    if (i != ranking->best
        && (next < 0 || ranking->chances[i].sides[mover] > ranking->chances[next].sides[mover]))
      next = (int) i;
  if (next < 0)
    return;

  lead = finding->chances.sides[mover] - ranking->chances[next].sides[mover];
  if (lead < CLEAR_LEAD)
    return;

  finding->comparison = yut_compare_ranked (&event->before, rules, ranking, next, cancellable);
  /* Praise needs a reason, and anyone would have made the winning move. */
  if (finding->comparison.reason > YUT_REASON_WINS)
    finding->lead = lead;
}

static YutFinding
judge_move (const YutEvent *event, const YutRules *rules, GCancellable *cancellable)
{
  guint mover = yut_position_side (&event->before);
  YutFinding finding = { 0 };
  YutRanking ranking;
  guint played = 0;

  yut_orders_rank (&event->before, rules, cancellable, &ranking);
  while (!yut_move_equal (ranking.list.moves[played], event->move))
    played++;

  finding.chances = ranking.chances[played];
  if (played == ranking.best)
    find_lead (&finding, event, rules, &ranking, cancellable);

  /* A move that was dropped early can keep a rough value that is above the best's exact one. */
  if (finding.chances.sides[mover] >= ranking.chances[ranking.best].sides[mover])
    return finding;

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    finding.effect.sides[side] =
        finding.chances.sides[side] - ranking.chances[ranking.best].sides[side];

  finding.grade = yut_grade_for_chances (ranking.chances[ranking.best].sides[mover],
                                         finding.chances.sides[mover]);
  if (finding.grade != YUT_GRADE_GOOD)
    finding.comparison = yut_compare_ranked (&event->before, rules, &ranking, played, cancellable);

  return finding;
}

static YutChances
judge_quickly (const YutPosition *position, const YutRules *rules, GCancellable *cancellable)
{
  return yut_judge_position (position, rules, YUT_EFFORT_QUICK, cancellable);
}

/* The finding before a throw is no measure of it: that comes from a search of another depth, and
 * can be so far off that even the worst throw seems a gain. */
static YutFinding
judge_throw (const YutEvent *event, const YutRules *rules, GCancellable *cancellable)
{
  guint side = yut_position_side (&event->before);
  YutFinding finding = { .chances = judge_quickly (&event->after, rules, cancellable) };
  float chance = finding.chances.sides[side];

  if (chance - judge_quickly (&event->before, rules, cancellable).sides[side] < SEEMING_LUCK)
    return finding;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    if (result != event->result && yut_throw_chance (result, rules) > 0)
      {
        YutPosition other = yut_position_after_throw (&event->before, rules, result);

        finding.luck += yut_throw_chance (result, rules)
                        * (chance - judge_quickly (&other, rules, cancellable).sides[side]);
      }

  finding.luck = MAX (finding.luck, 0);
  return finding;
}

YutGrade
yut_grade_for_chances (double best, double played)
{
  /* A loss counts in full if it passes an even chance, and for less as the game is more decided. */
  double most_open = CLAMP (0.5, played, best);
  double loss = (best - played) * 4 * most_open * (1 - most_open);

  if (loss >= 0.08)
    return YUT_GRADE_BLUNDER;
  if (loss >= 0.04)
    return YUT_GRADE_MISTAKE;

  return loss >= 0.02 ? YUT_GRADE_DOUBTFUL : YUT_GRADE_GOOD;
}

YutFinding
yut_analysis_find (const YutRecord *record, guint n_events, GCancellable *cancellable)
{
  const YutRules *rules = yut_record_get_rules (record);
  const YutEvent *event = n_events > 0 ? yut_record_get_event (record, n_events - 1) : NULL;

  if (event != NULL && event->kind == YUT_EVENT_MOVE)
    return judge_move (event, rules, cancellable);
  if (event != NULL && event->kind == YUT_EVENT_THROW)
    return judge_throw (event, rules, cancellable);

  return (YutFinding){
    .chances = judge_quickly (yut_record_get_position_at (record, n_events), rules, cancellable),
  };
}

guint
yut_analysis_count_to_first_place (const YutRecord *record)
{
  guint count = 0;

  while (count < yut_record_get_length (record))
    if (yut_record_get_event (record, count++)->outcome.place > 0)
      break;

  return count;
}

YutAccount
yut_analysis_account (const YutRecord *record, const YutFinding *findings, guint side)
{
  guint length = yut_analysis_count_to_first_place (record);
  YutAccount account = {
    .start = findings[0].chances.sides[side],
    .end = findings[length].chances.sides[side],
  };

  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      const YutFinding *finding = &findings[i + 1];
      gboolean is_own = yut_position_side (&event->before) == side;

      if (event->kind != YUT_EVENT_MOVE)
        continue;

      account.grades[finding->grade] += is_own;
      if (i < length)
        *(is_own ? &account.own_moves : &account.other_moves) += finding->effect.sides[side];
    }

  account.luck = account.end - account.start - account.own_moves - account.other_moves;

  return account;
}
