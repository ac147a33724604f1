#include "yut-hint.h"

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

YutHint
yut_hint_find (const YutPosition *position, const YutRules *rules, GCancellable *cancellable)
{
  g_autoptr (GArray) rivals = g_array_new (FALSE, FALSE, sizeof (Rival));
  YutPlan best = yut_plan_begin (position);
  const Rival *tempting = NULL;
  YutHint hint = { 0 };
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

  for (guint i = 0; i < rivals->len; i++)
    {
      const Rival *rival = &g_array_index (rivals, Rival, i);

      if (yut_plan_can_reach (&rival->plan, rules, &best.end))
        continue;
      if (tempting == NULL || rival->loss < hint.lead)
        hint.lead = rival->loss;
      if (tempting == NULL || tempts_more (rival, tempting))
        tempting = rival;
    }

  other = tempting != NULL ? tempting->plan : best;
  other.chance = tempting != NULL ? MAX (best.chance - tempting->loss, 0) : best.chance;
  hint.comparison = yut_compare_plans (position, rules, &best, &other, cancellable);

  return hint;
}
