#include "yut-contest.h"

#include <math.h>

#include "yut-computer.h"

/* The players move on by one side with each game. */
static guint
player_of (const YutContest *match, guint side)
{
  return (side + match->n_games) % match->n_levels;
}

void
yut_contest_play_game (YutContest *match, GRand *rand)
{
  YutRules to_first_place = match->rules;
  const YutRules *rules = &to_first_place;
  YutPosition position =
      yut_position_start (match->n_levels, yut_rules_usual_pieces (rules, match->n_levels));
  guint64 throw_index = (guint64) match->n_games << 32;

  to_first_place.places = FALSE;
  while (yut_position_winner (&position) == YUT_NO_SIDE)
    if (yut_position_phase (&position, rules) == YUT_PHASE_THROW)
      position = yut_position_after_throw (&position, rules,
                                           yut_throw_from_seed (rules, match->seed, throw_index++));
    else
      {
        YutPlayerKind level = match->levels[player_of (match, yut_position_side (&position))];

        position = yut_position_after_move (
            &position, rules, yut_computer_choose (level, &position, rules, rand, NULL));
      }

  match->wins[player_of (match, yut_position_winner (&position))]++;
  match->n_games++;
}

YutShare
yut_contest_get_share (const YutContest *match, guint index)
{
  const double z = 1.959964;
  double n = match->n_games;
  double share = match->wins[index] / n;
  double middle = (share + z * z / (2 * n)) / (1 + z * z / n);
  double spread = z * sqrt (share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);

  return (YutShare){ share, fmax (middle - spread, 0), fmin (middle + spread, 1) };
}
