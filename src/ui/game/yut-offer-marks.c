#include "yut-offer-marks.h"

#include "yut-move-words.h"

static void
mark_risks (YutMarks *marks, YutCoach *coach, YutThrow result)
{
  const YutRisks *risks = coach != NULL ? yut_coach_get_risks (coach) : NULL;

  if (risks == NULL)
    return;

  marks->risky = risks->ends[result];
  memcpy (marks->risks, risks->at[result], sizeof marks->risks);
}

YutMarks
yut_marks_for_offer (YutGuide *guide)
{
  YutGame *game = yut_guide_get_game (guide);
  const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (game));
  const YutRules *rules = &yut_game_get_setup (game)->rules;
  YutMarks marks = { .side = yut_position_side (yut_game_get_position (game)) };
  g_autofree char *consequence = NULL;
  YutEvent shown;

  for (guint i = 0; i < list->length; i++)
    marks.movable |= YUT_AT (list->moves[i].group.place.point);
  if (!yut_move_selection_preview (yut_game_get_selection (game), &shown))
    return marks;

  marks.route = yut_route_for_move (shown.move, rules);
  marks.label_at = shown.move.to.point;
  for (guint i = 0; i < list->length; i++)
    if (list->moves[i].result == shown.result)
      {
        YutRoute route = yut_route_for_move (list->moves[i], rules);

        marks.ends |= YUT_AT (route.points[route.length - 1]);
      }

  consequence = yut_move_words_consequence (&shown, rules);
  if (consequence != NULL && yut_guide_get_kind (guide) != YUT_GUIDE_TASK)
    g_strlcpy (marks.label, consequence, sizeof marks.label);
  mark_risks (&marks, yut_guide_get_coach (guide), shown.result);

  return marks;
}
