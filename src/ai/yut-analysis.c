#include "yut-analysis.h"

static YutFinding
judge_move (const YutEvent *event, const YutRules *rules, GCancellable *cancellable)
{
  guint mover = yut_position_side (&event->before);
  YutFinding finding = { 0 };
  YutRanking ranking;
  guint played = 0;

  yut_judge_moves (&event->before, rules, YUT_EFFORT_FULL, cancellable, &ranking);
  while (!yut_move_equal (ranking.list.moves[played], event->move))
    played++;

  finding.chances = ranking.chances[played];

  /* A move that was dropped early can keep a rough value that is above the best's exact one. */
  if (finding.chances.sides[mover] >= ranking.chances[ranking.best].sides[mover])
    return finding;

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    finding.effect.sides[side] =
        finding.chances.sides[side] - ranking.chances[ranking.best].sides[side];

  finding.grade = yut_grade_for_loss (-finding.effect.sides[mover]);
  finding.better = ranking.list.moves[ranking.best];
  if (finding.grade != YUT_GRADE_GOOD)
    finding.comparison = yut_compare_ranked (&event->before, rules, &ranking, played, cancellable);

  return finding;
}

YutGrade
yut_grade_for_loss (double loss)
{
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

  if (n_events > 0 && yut_record_get_event (record, n_events - 1)->kind == YUT_EVENT_MOVE)
    return judge_move (yut_record_get_event (record, n_events - 1), rules, cancellable);

  return (YutFinding){
    .chances = yut_judge_position (yut_record_get_position_at (record, n_events), rules,
                                   YUT_EFFORT_QUICK, cancellable),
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
