#include "yut-computer.h"

#include "yut-amateurs.h"
#include "yut-judge.h"
#include "yut-scorer.h"
#include "yut-text.h"

YutMove
yut_computer_choose (YutPlayerKind level,
                     const YutPosition *position,
                     const YutRules *rules,
                     GRand *rand,
                     GCancellable *cancellable)
{
  YutRanking ranking;
  YutMoveList list;

  yut_position_list_moves (position, rules, &list);
  g_assert (list.length > 0);

  switch (level)
    {
    case YUT_PLAYER_RANDOM:
      return list.moves[g_rand_int_range (rand, 0, (gint32) list.length)];
    case YUT_PLAYER_SCORER:
      return yut_scorer_choose (position, rules, &list);
    case YUT_PLAYER_BEGINNER:
      return yut_beginner_choose (position, rules, &list, rand);
    case YUT_PLAYER_CASUAL:
      return yut_casual_choose (position, rules, &list, rand);
    case YUT_PLAYER_PERSON:
    case YUT_PLAYER_STRONG:
    case YUT_PLAYER_MASTER:
    case YUT_N_PLAYER_KINDS:
      break;
    }

  if (list.length == 1)
    return list.moves[0];

  yut_judge_moves (position, rules, level == YUT_PLAYER_STRONG ? YUT_EFFORT_QUICK : YUT_EFFORT_FULL,
                   cancellable, &ranking);
  return ranking.list.moves[ranking.best];
}

gboolean
yut_computer_parse_level (const char *word, YutPlayerKind *level, GError **error)
{
  guint index;

  if (!yut_text_parse_choice ("level", word, yut_player_kind_keys + YUT_PLAYER_RANDOM, &index,
                              error))
    return FALSE;

  *level = YUT_PLAYER_RANDOM + index;
  return TRUE;
}

GRand *
yut_computer_rand_new (guint64 seed, guint32 stream)
{
  const guint32 words[] = { seed, seed >> 32, stream };

  return g_rand_new_with_seed_array (words, G_N_ELEMENTS (words));
}
