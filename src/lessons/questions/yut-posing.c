#include "yut-question-private.h"

#include "yut-scorer.h"
#include "yut-slip.h"

/* The scorer alone would play much the same game each time, and never leave a piece in reach. */
#define WHIM 0.4

static YutMove
choose_move (const YutPosition *position, const YutRules *rules, GRand *rand)
{
  YutMoveList list;

  yut_position_list_moves (position, rules, &list);
  if (g_rand_double (rand) < WHIM)
    return list.moves[g_rand_int_range (rand, 0, (gint32) list.length)];

  return yut_scorer_choose (position, rules, &list);
}

static void
shuffle (GArray *positions, GRand *rand)
{
  for (guint i = positions->len; i > 1; i--)
    {
      YutPosition *last = &g_array_index (positions, YutPosition, i - 1);
      YutPosition *other =
          &g_array_index (positions, YutPosition, g_rand_int_range (rand, 0, (gint32) i));
      YutPosition kept = *last;

      *last = *other;
      *other = kept;
    }
}

void
yut_posing_offer (YutQuestion *question, guint choice, guint truth)
{
  if (memchr (question->choices, (int) choice, question->n_choices) != NULL)
    return;

  g_return_if_fail (question->n_choices < YUT_MAX_CHOICES);

  if (choice == truth)
    question->answer = question->n_choices;
  question->choices[question->n_choices++] = choice;
}

void
yut_posing_set_move (YutQuestion *question, YutMove move)
{
  question->has_move = TRUE;
  question->move = move;
  question->result = move.result;
  question->group = move.group;
}

YutPosition
yut_posing_hold (const YutPosition *position, const YutRules *rules, YutThrow result)
{
  YutPosition held = yut_position_after_throw (position, rules, result);

  if (yut_position_phase (&held, rules) == YUT_PHASE_THROW)
    held.owed = 0;

  return held;
}

gboolean
yut_posing_ends_specially (YutMove move, const YutRules *rules)
{
  return yut_rules_has_trap_at (rules, move.to.point)
         || yut_rules_has_twin_at (rules, move.to.point);
}

gboolean
yut_posing_hides_a_direction (const YutPosition *position, const YutRules *rules)
{
  const YutSide *side = &position->sides[yut_position_side (position)];

  for (guint i = 0; i < side->n_groups; i++)
    if (yut_place_needs_direction (side->groups[i].place, rules))
      return TRUE;

  return FALSE;
}

GArray *
yut_posing_play_game (const YutRules *rules, guint n_sides, GRand *rand)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (YutPosition));
  YutPosition position = yut_position_start (n_sides, yut_rules_usual_pieces (rules, n_sides));
  guint32 seed = g_rand_int (rand);
  guint n_throws = 0;

  position.seat = g_rand_int_range (rand, 0, (gint32) n_sides);
  while (yut_position_phase (&position, rules) != YUT_PHASE_OVER)
    {
      guint seat = position.seat;

      if (yut_position_phase (&position, rules) == YUT_PHASE_THROW)
        position = yut_position_after_throw (&position, rules,
                                             yut_throw_from_seed (rules, seed, n_throws++));
      else
        position = yut_position_after_move (&position, rules, choose_move (&position, rules, rand));

      if (position.seat != seat && yut_position_side (&position) == 0)
        {
          YutPosition turn = position;

          /* In a team, the learner takes the partner's turns too. */
          turn.seat = 0;
          g_array_append_val (turns, turn);
        }
    }

  shuffle (turns, rand);
  return turns;
}
