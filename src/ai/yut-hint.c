#include "yut-hint.h"

#include "yut-orders.h"
#include "yut-scorer.h"

/* Further moves of a plan are searched less deeply, so that a hint comes soon. */
#define MOST_DEEP_MOVES 3

/* A plan that leaves the best one at some move. */
typedef struct
{
  YutPlan plan;
  double loss;
  double appeal;
} Rival;

static void
add_rivals (GArray *rivals, const YutPlan *so_far, const YutRules *rules, const YutRanking *ranking)
{
  guint side = yut_position_side (&so_far->end);

  for (guint i = 0; i < ranking->list.length; i++)
    if (i != ranking->best)
      {
        Rival rival = {
          .plan = *so_far,
          .loss = MAX (
              ranking->chances[ranking->best].sides[side] - ranking->chances[i].sides[side], 0),
          .appeal = yut_scorer_score (&so_far->end, rules, ranking->list.moves[i]),
        };

        yut_plan_add (&rival.plan, rules, ranking->list.moves[i]);
        g_array_append_val (rivals, rival);
      }
}

/* A move that is about as good needs no warning, and the choice at hand comes before later ones. */
static gboolean
tempts_more (const Rival *a, const Rival *b)
{
  if (a->loss < YUT_CLOSE_LEAD || b->loss < YUT_CLOSE_LEAD)
    return a->loss > b->loss;
  if (a->plan.n_moves != b->plan.n_moves)
    return a->plan.n_moves < b->plan.n_moves;

  return a->appeal > b->appeal;
}

/* The mover's chance after @plan, which begins at @position. */
static double
judge_plan (const YutPosition *position,
            const YutRules *rules,
            const YutPlan *plan,
            GCancellable *cancellable)
{
  guint side = yut_position_side (position);

  /* Once a side has finished, a position is judged for the next place. */
  if (yut_side_has_won (&plan->end.sides[side]))
    return 1;

  return yut_judge_position (&plan->end, rules, YUT_EFFORT_QUICK, cancellable).sides[side];
}

/* For a turn in which no one step off the best plan rules out its end. Two steps still can. */
static YutHint
hint_without_rival (const YutPosition *position,
                    const YutRules *rules,
                    const YutPlan *best,
                    const YutPlan ways[2],
                    GCancellable *cancellable)
{
  YutPlan other = *best;
  YutHint hint;

  for (guint i = 0; i < 2; i++)
    if (ways[i].n_moves > 0 && !yut_position_equal (&ways[i].end, &best->end))
      {
        other = ways[i];
        other.chance = judge_plan (position, rules, &other, cancellable);
        break;
      }

  hint.lead = MAX (best->chance - other.chance, 0);
  hint.comparison = yut_compare_plans (position, rules, best, &other, cancellable);

  return hint;
}

YutHint
yut_hint_find (const YutPosition *position, const YutRules *rules, GCancellable *cancellable)
{
  g_autoptr (GArray) rivals = g_array_new (FALSE, FALSE, sizeof (Rival));
  g_autoptr (YutOrders) orders = NULL;
  YutPlan best = yut_plan_begin (position);
  const Rival *tempting = NULL;
  YutHint hint = { 0 };
  YutPlan ways[2];
  YutPlan other;

  while (!yut_plan_is_complete (&best, rules))
    {
      YutRanking ranking;

      yut_judge_moves (&best.end, rules,
                       best.n_moves < MOST_DEEP_MOVES ? YUT_EFFORT_FULL : YUT_EFFORT_QUICK,
                       cancellable, &ranking);
      add_rivals (rivals, &best, rules, &ranking);
      if (best.n_moves == 0)
        best.chance = ranking.chances[ranking.best].sides[yut_position_side (position)];
      yut_plan_add (&best, rules, ranking.list.moves[ranking.best]);
    }

  if (yut_orders_end_alike (position, rules, ways))
    {
      hint.comparison = yut_compare_plans (position, rules, &best, &best, cancellable);
      hint.comparison.reason = YUT_REASON_ONLY;
      return hint;
    }

  orders = yut_orders_new (rules, &best.end);
  for (guint i = 0; i < rivals->len; i++)
    {
      const Rival *rival = &g_array_index (rivals, Rival, i);

      if (yut_orders_can_reach (orders, &rival->plan))
        continue;
      if (tempting == NULL || rival->loss < hint.lead)
        hint.lead = rival->loss;
      if (tempting == NULL || tempts_more (rival, tempting))
        tempting = rival;
    }

  if (tempting == NULL)
    return hint_without_rival (position, rules, &best, ways, cancellable);

  other = tempting->plan;
  other.chance = MAX (best.chance - tempting->loss, 0);
  hint.comparison = yut_compare_plans (position, rules, &best, &other, cancellable);

  return hint;
}
