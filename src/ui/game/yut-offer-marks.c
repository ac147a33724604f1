#include "yut-offer-marks.h"

#include <glib/gi18n.h>

/* With more moves than this, only the lit one has its path drawn. */
#define MOST_PATHS 4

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

static gboolean
is_advised (YutReferee *referee, const YutMove *move)
{
  const YutComparison *advice = yut_referee_get_comparison (referee);

  return advice != NULL && yut_move_equal (*move, advice->better.plan.moves[0]);
}

YutMarks
yut_marks_for_offer (YutReferee *referee)
{
  YutGame *game = yut_referee_get_game (referee);
  YutMoveSelection *selection = yut_game_get_selection (game);
  const YutMoveList *list = yut_move_selection_get_moves (selection);
  const YutMove *lit = yut_move_selection_get_lit_move (selection);
  const YutRules *rules = &yut_game_get_setup (game)->rules;
  YutMarks marks = { .side = yut_position_side (yut_game_get_position (game)),
                     .is_bare = yut_referee_get_kind (referee) == YUT_REFEREE_GAME };
  guint n_open = 0;

  if (yut_referee_shows_numbers (referee) && yut_referee_get_comparison (referee) != NULL)
    return yut_marks_for_comparison (yut_referee_get_comparison (referee),
                                     yut_referee_warns (referee)
                                         || yut_referee_has_correction (referee));

  /* Beside the moves on offer, the last turn would pass for one of them. */
  if (list->length == 0 && !yut_game_is_showing (game))
    mark_trail (&marks, yut_referee_get_last_turns (referee));
  marks.label_at = yut_referee_get_target (referee);
  if (marks.label_at != YUT_YARD)
    g_strlcpy (marks.label, _ ("Target"), sizeof marks.label);

  if (lit != NULL)
    {
      marks.route = yut_route_for_move (*lit, rules);
      marks.is_advised = is_advised (referee, lit);
    }

  for (guint i = 0; i < list->length; i++)
    n_open += !yut_move_card_is_dimmed (yut_move_selection_get_card (selection, i));
  for (guint i = 0; i < list->length; i++)
    {
      const YutMove *move = &list->moves[i];

      if (yut_move_card_is_dimmed (yut_move_selection_get_card (selection, i)))
        {
          marks.ends |= YUT_AT (move->to.point);
          continue;
        }

      marks.movable |= YUT_AT (move->group.place.point);
      marks.offered |= YUT_AT (move->to.point);
      if (move != lit && n_open <= MOST_PATHS && !marks.is_advised)
        yut_marks_add_faint (&marks, YUT_FAINT_OFFER, marks.side,
                             yut_route_for_move (*move, rules));
    }

  return marks;
}
