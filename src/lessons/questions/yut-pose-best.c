/* Questions about the best move. */

#include "yut-orders.h"
#include "yut-question-private.h"

/* What makes a move plainly best, after a deep search. */
#define PLAIN_LEAD 0.04F

/* Cheaper searches come first, and ask for more, so that few deep ones are in vain. */
#define LEAD_AT_A_GLANCE 0.065F
#define LEAD_AFTER_SEARCH 0.06F

/* Under this lead a quick search is in doubt, and the deep one must find the next.
 */
#define DOUBTFUL_LEAD 0.08F
#define LEAD_AFTER_DOUBT 0.045F

/* Most clear leads are captures, and “always capture” must not be enough. */
#define SHARE_OF_CAPTURES_KEPT 0.15

#define MOST_HELD 2

static void
take_ranking (YutQuestion *question, const YutRanking *ranking)
{
  for (guint i = 0; i < ranking->list.length; i++)
    question->chances[i] = ranking->chances[i].sides[0];

  question->answer = ranking->best;
  yut_posing_set_move (question, ranking->list.moves[ranking->best]);
}

/* Ranking drops a move that is far behind at once, so these two have not been searched yet. */
static float
search_move (const YutQuestion *question, YutMove move, YutEffort effort)
{
  YutPosition after = yut_position_after_move (&question->position, &question->rules, move);

  return yut_judge_position (&after, &question->rules, effort, NULL).sides[0];
}

static gboolean
is_confirmed (const YutQuestion *question, const YutMoveList *list, guint second)
{
  float lead = search_move (question, question->move, YUT_EFFORT_QUICK)
               - search_move (question, list->moves[second], YUT_EFFORT_QUICK);
  float best;

  if (lead < LEAD_AFTER_SEARCH)
    return FALSE;

  best = search_move (question, question->move, YUT_EFFORT_FULL);
  for (guint i = 0; i < list->length; i++)
    if (i != question->answer
        && best - search_move (question, list->moves[i], YUT_EFFORT_FULL)
               < (i == second && lead < DOUBTFUL_LEAD ? LEAD_AFTER_DOUBT : PLAIN_LEAD))
      return FALSE;

  return TRUE;
}

guint
yut_question_find_runner_up (const YutQuestion *question)
{
  guint found = question->answer;
  YutMoveList list;

  yut_position_list_moves (&question->position, &question->rules, &list);
  for (guint i = 0; i < list.length; i++)
    if (i != question->answer
        && (found == question->answer || question->chances[i] > question->chances[found]))
      found = i;

  return found;
}

gboolean
yut_pose_best (YutQuestion *question, GRand *rand)
{
  const YutRules *rules = &question->rules;
  YutPosition *position = &question->position;
  guint32 seed = g_rand_int (rand);
  YutRanking ranking;
  YutOutcome outcome;
  YutMoveList list;
  guint second;

  for (guint i = 0; position->seat == 0 && yut_position_phase (position, rules) == YUT_PHASE_THROW;
       i++)
    *position = yut_position_after_throw (position, rules, yut_throw_from_seed (rules, seed, i));

  yut_position_list_moves (position, rules, &list);
  if (list.length < 2 || yut_position_count_held (position) > MOST_HELD
      || yut_posing_hides_a_direction (position, rules))
    return FALSE;

  yut_judge_moves (position, rules, YUT_EFFORT_GLANCE, NULL, &ranking);
  take_ranking (question, &ranking);
  second = yut_question_find_runner_up (question);
  if (question->chances[question->answer] - question->chances[second] < LEAD_AT_A_GLANCE)
    return FALSE;

  yut_position_play_move (position, rules, question->move, &outcome);
  if (outcome.won || (outcome.captured > 0 && g_rand_double (rand) > SHARE_OF_CAPTURES_KEPT))
    return FALSE;

  return is_confirmed (question, &list, second);
}

YutQuestion
yut_question_for_mistake (const YutPosition *position, const YutRules *rules)
{
  YutQuestion question = {
    .skill = YUT_SKILL_BEST,
    .topic = YUT_TOPIC_BEST,
    .form = YUT_FORM_BETTER,
    .asks = YUT_ASKS_MOVE,
    .rules = *rules,
    .position = *position,
  };

  g_return_val_if_fail (yut_position_phase (position, rules) == YUT_PHASE_MOVE, question);

  question.position.seat = 0;
  for (guint side = 0; side < position->n_sides; side++)
    question.position.sides[side] =
        position->sides[(yut_position_side (position) + side) % position->n_sides];

  return question;
}

void
yut_posing_rank_moves (YutQuestion *question)
{
  YutRanking ranking;

  yut_orders_rank (&question->position, &question->rules, NULL, &ranking);
  take_ranking (question, &ranking);
}
