#include "yut-answers.h"

#include "yut-computer.h"

static void
play_towards_goal (const YutStep *step, const YutAttempt *attempt)
{
  YutPosition goal;
  YutMove move;

  if (yut_game_get_awaits (attempt->game) != YUT_AWAITS_MOVE)
    {
      yut_game_throw (attempt->game);
      return;
    }

  goal = yut_table_position (step->goals[attempt->n_goals], &attempt->rules);
  if (yut_position_find_move (yut_record_get_position (yut_game_get_record (attempt->game)),
                              &attempt->rules, &goal, &move))
    yut_game_move (attempt->game, move);
}

/* Returns whether the move is still to come. */
static gboolean
play_towards_move (const YutAttempt *attempt)
{
  const YutPosition *position = yut_record_get_position (yut_game_get_record (attempt->game));

  if (yut_game_get_awaits (attempt->game) != YUT_AWAITS_MOVE)
    {
      yut_game_throw (attempt->game);
      return TRUE;
    }

  yut_game_move (attempt->game,
                 yut_computer_choose (YUT_PLAYER_STRONG, position, &attempt->rules, NULL, NULL));

  return FALSE;
}

static guint
find_stick_to_turn (const YutStep *step, const YutAttempt *attempt)
{
  YutThrow throws[YUT_MAX_SCRIPT];
  YutSticks nearest = 0;
  int fewest = G_MAXINT;

  yut_step_read_throws (step, throws);
  for (guint sticks = 0; sticks < 1U << YUT_N_STICKS; sticks++)
    {
      int turns = __builtin_popcount (sticks ^ attempt->sticks);

      if (yut_sticks_read (sticks, &attempt->rules) == throws[0] && turns < fewest)
        {
          nearest = sticks;
          fewest = turns;
        }
    }

  return g_bit_nth_lsf (nearest ^ attempt->sticks, -1);
}

static YutPoint
find_point_to_press (const YutStep *step, const YutAttempt *attempt)
{
  return step->point != YUT_YARD ? step->point : g_bit_nth_lsf (~attempt->tried, YUT_YARD);
}

gboolean
yut_answers_give_next (YutLesson *lesson)
{
  const YutStep *step = yut_lesson_get_step (lesson);
  const YutAttempt *attempt = yut_lesson_get_attempt (lesson);

  yut_lesson_take_back (lesson);
  if (attempt->verdict == YUT_VERDICT_SOLVED)
    return FALSE;

  switch (step->kind)
    {
    case YUT_STEP_DIAGRAMS:
      yut_lesson_choose (lesson, (attempt->diagram + 1) % yut_step_count_diagrams (step));
      break;
    case YUT_STEP_TURN_STICKS:
      yut_lesson_turn_stick (lesson, find_stick_to_turn (step, attempt));
      break;
    case YUT_STEP_THROW:
      yut_lesson_throw (lesson, 1);
      break;
    case YUT_STEP_CHART:
      yut_lesson_throw (lesson, attempt->n_throws < 10 ? 10 : YUT_CHART_THROWS);
      break;
    case YUT_STEP_QUIZ:
      yut_lesson_choose (lesson, step->answer);
      break;
    case YUT_STEP_POINTS:
      yut_lesson_press_point (lesson, find_point_to_press (step, attempt));
      break;
    case YUT_STEP_PLAY:
      play_towards_goal (step, attempt);
      break;
    case YUT_STEP_GAME:
      return play_towards_move (attempt);
    }

  return attempt->verdict != YUT_VERDICT_SOLVED;
}
