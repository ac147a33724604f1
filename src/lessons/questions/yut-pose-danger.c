/* Questions about which throws would let the opponent capture a piece. */

#include "yut-question-private.h"
#include "yut-slip.h"

#define N_CHOICES 4
#define N_SETS (1U << YUT_N_HELD_THROWS)

/* Sets of throws, one bit each. */
typedef struct
{
  guint hit;
  /* Those that miss, but look as if they hit to someone who takes a wrong turn, or miscounts. */
  guint misrouted;
  guint miscounted;
} Threats;

static Threats
find_threats (const YutQuestion *question)
{
  Threats threats = { 0 };

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      YutMoveList list;

      yut_question_list_attacks (question, result, &list);
      for (guint i = 0; i < list.length; i++)
        {
          YutSlip slip = yut_slip_find (list.moves[i], &question->rules, question->target);

          if (slip == YUT_SLIP_NONE)
            threats.hit |= 1U << result;
          else if (slip == YUT_SLIP_COUNTED_START)
            threats.miscounted |= 1U << result;
          else if (slip < YUT_SLIP_COUNTED_START)
            threats.misrouted |= 1U << result;
        }
    }

  threats.misrouted &= ~threats.hit;
  return threats;
}

/* In the order of their bits, so that the answer's place says nothing. */
static void
offer_sets (YutQuestion *question, Threats threats, GRand *rand)
{
  guint64 sets = G_GUINT64_CONSTANT (1) << threats.hit;
  const guint tempting[] = { threats.hit | threats.misrouted, threats.miscounted };
  guint n_sets = 1;

  for (guint i = 0; n_sets < N_CHOICES; i++)
    {
      guint set;

      if (i < G_N_ELEMENTS (tempting))
        set = tempting[i];
      else
        {
          /* Some are near a wrong set, or the answer would be the one that all others resemble. */
          set = g_rand_boolean (rand) ? threats.hit : threats.miscounted;
          set ^= 1U << g_rand_int_range (rand, question->rules.backdo ? 0 : 1, YUT_N_HELD_THROWS);
        }

      n_sets += (sets >> set & 1) == 0;
      sets |= G_GUINT64_CONSTANT (1) << set;
    }

  for (guint set = 0; set < N_SETS; set++)
    if (sets >> set & 1)
      yut_posing_offer (question, set, threats.hit);
}

void
yut_question_list_attacks (const YutQuestion *question, YutThrow result, YutMoveList *list)
{
  YutPosition position = question->position;

  list->length = 0;
  if (yut_throw_chance (result, &question->rules) <= 0)
    return;

  position.held[result] = 1;
  position.owed = 0;
  yut_position_list_moves (&position, &question->rules, list);
}

gboolean
yut_pose_danger (YutQuestion *question, GRand *rand)
{
  const YutSide *side = &question->position.sides[0];
  Threats threats;

  question->position.seat = 1;
  if (side->n_groups == 0 || yut_posing_hides_a_direction (&question->position, &question->rules))
    return FALSE;

  question->group = side->groups[g_rand_int_range (rand, 0, side->n_groups)];
  question->target = question->group.place.point;
  question->ringed = YUT_AT (question->target);

  /* A safe piece is worth asking about only if it looks unsafe; one plain threat, only at times. */
  threats = find_threats (question);
  if (threats.misrouted == 0 && (threats.hit & (threats.hit - 1)) == 0
      && (threats.hit == 0 || g_rand_int_range (rand, 0, 3) > 0))
    return FALSE;

  offer_sets (question, threats, rand);
  return TRUE;
}
