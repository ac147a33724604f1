#include "yut-show-me.h"

#include "yut-computer.h"

static void
play_towards_goal (const YutStep *step, const YutAttemptState *state)
{
  YutPosition goal;
  YutMove move;

  if (yut_game_get_awaits (state->game) != YUT_AWAITS_MOVE)
    {
      yut_game_throw (state->game);
      return;
    }

  goal = yut_lesson_read_position (step->goals[state->n_goals], &state->rules);
  if (yut_position_find_move (yut_record_get_position (yut_game_get_record (state->game)),
                              &state->rules, &goal, &move))
    yut_game_move (state->game, move);
}

static void
play_towards_move (YutAttempt *attempt)
{
  const YutAttemptState *state = yut_attempt_get_state (attempt);

  if (yut_game_get_awaits (state->game) != YUT_AWAITS_MOVE || yut_game_is_showing (state->game))
    yut_game_throw (state->game);
  else
    yut_attempt_show_move (attempt, yut_computer_choose (YUT_PLAYER_STRONG,
                                                         yut_game_get_position (state->game),
                                                         &state->rules, NULL, NULL));
}

static guint
find_stick_to_turn (const YutStep *step, const YutAttemptState *state)
{
  YutThrow throws[YUT_MAX_SCRIPT];
  YutSticks nearest = 0;
  int fewest = G_MAXINT;

  yut_step_read_throws (step, throws);
  for (guint sticks = 0; sticks < 1U << YUT_N_STICKS; sticks++)
    {
      int turns = __builtin_popcount (sticks ^ state->fall.sticks);

      if (yut_sticks_read (sticks, &state->rules) == throws[0] && turns < fewest)
        {
          nearest = sticks;
          fewest = turns;
        }
    }

  return g_bit_nth_lsf (nearest ^ state->fall.sticks, -1);
}

static YutPoint
find_point_to_press (const YutStep *step, const YutAttemptState *state)
{
  return step->point != YUT_YARD ? step->point : g_bit_nth_lsf (~state->tried, YUT_YARD);
}

void
yut_answer_next_part (YutAttempt *attempt)
{
  const YutStep *step = yut_attempt_get_step (attempt);
  const YutAttemptState *state = yut_attempt_get_state (attempt);

  switch (step->kind)
    {
    case YUT_STEP_DIAGRAMS:
      yut_attempt_choose (attempt, (state->diagram + 1) % yut_step_count_diagrams (step));
      break;
    case YUT_STEP_TURN_STICKS:
      yut_attempt_turn_stick (attempt, find_stick_to_turn (step, state));
      break;
    case YUT_STEP_THROW:
      yut_attempt_throw (attempt, 1);
      break;
    case YUT_STEP_CHART:
      yut_attempt_throw (attempt, state->n_throws < 10 ? 10 : YUT_CHART_THROWS);
      break;
    case YUT_STEP_QUIZ:
      yut_attempt_choose (attempt, step->answer);
      break;
    case YUT_STEP_POINTS:
      yut_attempt_press_point (attempt, find_point_to_press (step, state));
      break;
    case YUT_STEP_PLAY:
      play_towards_goal (step, state);
      break;
    case YUT_STEP_GAME:
      play_towards_move (attempt);
      break;
    }
}

static gboolean
is_open (YutAttempt *attempt)
{
  return yut_attempt_get_state (attempt)->verdict == YUT_VERDICT_OPEN;
}

gboolean
yut_show_next_part (YutAttempt *attempt)
{
  yut_attempt_take_back (attempt);
  if (!is_open (attempt))
    return FALSE;

  if (yut_attempt_get_step (attempt)->kind == YUT_STEP_GAME)
    {
      play_towards_move (attempt);

      return yut_attempt_get_state (attempt)->aside != YUT_ASIDE_MOVE_SHOWN && is_open (attempt);
    }

  yut_attempt_begin_demonstration (attempt);
  yut_answer_next_part (attempt);

  return is_open (attempt);
}
