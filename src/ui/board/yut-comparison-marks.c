#include <glib/gi18n.h>

#include "yut-comparison-words.h"
#include "yut-marks.h"

/* The label goes to the last move that @apart does not make too: to its end or, since two moves
 * may share the way out, to the piece that goes home. */
static YutComparedWay
mark_moves (const YutMove *moves,
            guint n_moves,
            const YutPlan *apart,
            const YutRules *rules,
            const char *label)
{
  YutComparedWay way = { .n_routes = n_moves };

  for (guint i = 0; i < n_moves; i++)
    {
      gboolean is_shared = FALSE;

      for (guint j = 0; apart != NULL && j < apart->n_moves; j++)
        is_shared |= yut_move_equal (moves[i], apart->moves[j]);
      way.routes[i] = yut_route_for_move (moves[i], rules);
      if (!is_shared || i == 0)
        way.label_at =
            moves[i].to.point != YUT_HOME ? moves[i].to.point : moves[i].group.place.point;
    }
  g_strlcpy (way.label, label, sizeof way.label);

  return way;
}

YutMarks
yut_marks_for_comparison (const YutComparison *comparison, gboolean was_played)
{
  const YutRules *rules = &comparison->rules;
  const YutPlan *better = &comparison->better.plan;
  const YutPlan *other = &comparison->other.plan;
  const YutReply *reply = &comparison->reply;
  gboolean is_alone = comparison->reason == YUT_REASON_ONLY;
  YutMarks marks = { .side = yut_position_side (&comparison->position), .is_bare = TRUE };

  marks.compared[YUT_COMPARED_BETTER] =
      mark_moves (better->moves, better->n_moves, other, rules, is_alone ? "" : _ ("Best move"));
  if (!is_alone)
    marks.compared[YUT_COMPARED_OTHER] =
        mark_moves (other->moves, other->n_moves, better, rules,
                    was_played ? _ ("Your move") : _ ("Other move"));

  if (yut_comparison_has_threat (comparison))
    {
      g_autofree char *label = yut_comparison_words_reply (comparison);
      YutComparedWay *way = &marks.compared[YUT_COMPARED_REPLY];

      *way = mark_moves (reply->moves, reply->n_moves, NULL, rules, label);
      way->label_at =
          way->routes[0].from != YUT_YARD ? way->routes[0].from : way->routes[0].points[0];
      marks.replier = reply->side;
    }

  return marks;
}
