#include "yut-match.h"

#include <math.h>

#include "yut-computer.h"

void
yut_match_play_game (YutMatch *match, GRand *rand)
{
  const YutRules *rules = &match->rules;
  YutPosition position =
      yut_position_start (match->n_levels, yut_rules_usual_pieces (rules, match->n_levels));
  guint64 throw_index = (guint64) match->n_games << 32;

  for (;;)
    {
      guint player = (yut_position_side (&position) + match->n_games) % match->n_levels;

      switch (yut_position_phase (&position, rules))
        {
        case YUT_PHASE_THROW:
          position = yut_position_after_throw (
              &position, rules, yut_throw_from_seed (rules, match->seed, throw_index++));
          break;
        case YUT_PHASE_MOVE:
          position = yut_position_after_move (
              &position, rules,
              yut_computer_choose (match->levels[player], &position, rules, rand, NULL));
          break;
        case YUT_PHASE_OVER:
          match->wins[player]++;
          match->n_games++;
          return;
        }
    }
}

YutShare
yut_match_get_share (const YutMatch *match, guint index)
{
  const double z = 1.959964;
  double n = match->n_games;
  double share = match->wins[index] / n;
  double middle = (share + z * z / (2 * n)) / (1 + z * z / n);
  double spread = z * sqrt (share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);

  return (YutShare){ share, fmax (middle - spread, 0), fmin (middle + spread, 1) };
}
