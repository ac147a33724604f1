#include "yut-offer-marks.h"

static void
mark_risks (YutMarks *marks, const YutRisks *risks, const YutMove *move)
{
  if (risks == NULL || !(risks->ends[move->result] & YUT_AT (move->to.point)))
    return;

  marks->risky |= YUT_AT (move->to.point);
  marks->risks[move->to.point] = risks->at[move->result][move->to.point];
}

static void
mark_trail (YutMarks *marks, GListModel *turns)
{
  YutTurn *turn = yut_list_peek (turns, g_list_model_get_n_items (turns) - 1);

  for (guint i = 0; turn != NULL && i < yut_turn_count_lines (turn); i++)
    {
      const YutTurnLine *line = yut_turn_get_line (turn, i);

      if (line->fate == YUT_FATE_MOVED)
        yut_marks_add_faint (
            marks, YUT_FAINT_TRAIL, yut_position_side (&line->event.before),
            yut_route_for_move (line->event.move, &yut_turn_get_setup (turn)->rules));
    }
}

/* Pointing at another move shows that one as usual. */
static gboolean
shows_comparison (YutGuide *guide)
{
  YutMoveSelection *selection = yut_game_get_selection (yut_guide_get_game (guide));
  const YutComparison *comparison = yut_guide_get_comparison (guide);

  return comparison != NULL && comparison->reason != YUT_REASON_ONLY
         && yut_move_equal (*yut_move_selection_get_shown (selection),
                            *yut_move_selection_get_selected (selection));
}

YutMarks
yut_marks_for_offer (YutGuide *guide)
{
  YutGame *game = yut_guide_get_game (guide);
  YutMoveSelection *selection = yut_game_get_selection (game);
  const YutMoveList *list = yut_move_selection_get_moves (selection);
  const YutRules *rules = &yut_game_get_setup (game)->rules;
  YutCoach *coach = yut_guide_get_coach (guide);
  const YutRisks *risks = coach != NULL ? yut_coach_get_risks (coach) : NULL;
  YutMarks marks = { .side = yut_position_side (yut_game_get_position (game)) };
  YutMark offered[YUT_MAX_MOVES];
  guint n_offered = yut_move_selection_list_marks (selection, offered);
  YutMoveList sequels;
  YutEvent shown;

  marks.is_bare = yut_guide_get_kind (guide) == YUT_GUIDE_GAME;
  if (yut_guide_has_verdict (guide))
    return yut_marks_for_comparison (yut_guide_get_comparison (guide), TRUE);
  if (shows_comparison (guide))
    marks = yut_marks_for_comparison (yut_guide_get_comparison (guide), yut_guide_warns (guide));
  else
    mark_trail (&marks, yut_guide_get_last_turns (guide));
  for (guint i = 0; i < list->length; i++)
    marks.movable |= YUT_AT (list->moves[i].group.place.point);
  if (shows_comparison (guide) || !yut_move_selection_preview (selection, &shown))
    return marks;

  marks.route = yut_route_for_move (shown.move, rules);
  marks.lifted = YUT_AT (yut_move_selection_get_picked (selection));
  for (const YutMove *move = list->moves; move < list->moves + list->length; move++)
    if (move->result == shown.result && !yut_rules_has_trap_at (rules, move->to.point))
      mark_risks (&marks, risks, move);

  for (guint i = 0; i < n_offered; i++)
    if (!offered[i].is_shown)
      yut_marks_add_faint (&marks, YUT_FAINT_OFFER, marks.side,
                           yut_route_for_move (list->moves[offered[i].index], rules));

  yut_move_selection_list_sequels (selection, &sequels);
  for (guint i = 0; i < sequels.length; i++)
    yut_marks_add_faint (&marks, YUT_FAINT_SEQUEL, marks.side,
                         yut_route_for_move (sequels.moves[i], rules));

  return marks;
}
