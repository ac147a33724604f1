#include "yut-game-input.h"

static void
follow (YutGame *self, YutPress press, YutRefusal refusal, YutPoint point)
{
  if (press == YUT_PRESS_PLAYS)
    yut_game_move_lit (self);
  else if (press == YUT_PRESS_NARROWS)
    yut_game_refuse (self, YUT_REFUSAL_SEVERAL, point);
  else if (press == YUT_PRESS_REFUSED)
    yut_game_refuse (self, refusal, point);
}

static YutRefusal
find_refusal (YutGame *self, YutPoint point)
{
  return point == YUT_NOWHERE ? YUT_REFUSAL_NONE
                              : yut_refusal_for_point (yut_game_get_position (self), point);
}

void
yut_game_press (YutGame *self, YutPoint point)
{
  if (yut_game_accepts (self, YUT_AWAITS_MOVE))
    follow (self, yut_move_selection_press (yut_game_get_selection (self), point),
            find_refusal (self, point), point);
}

void
yut_game_press_card (YutGame *self, guint index)
{
  const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (self));

  if (yut_game_accepts (self, YUT_AWAITS_MOVE) && index < list->length)
    yut_game_move (self, list->moves[index]);
}

void
yut_game_press_side (YutGame *self, guint side)
{
  if (side == yut_position_side (yut_game_get_position (self)))
    yut_game_press (self, YUT_YARD);
  else if (yut_game_accepts (self, YUT_AWAITS_MOVE))
    yut_game_refuse (self, YUT_REFUSAL_NOT_YOURS, YUT_YARD);
}

void
yut_game_pick_up (YutGame *self, YutPoint point)
{
  /* A drag that begins while the sticks are landing is not lost. */
  if (yut_game_is_showing (self))
    yut_game_hurry (self);
  if (yut_game_accepts (self, YUT_AWAITS_MOVE))
    follow (self, yut_move_selection_pick_up (yut_game_get_selection (self), point),
            find_refusal (self, point), point);
}

void
yut_game_drop (YutGame *self, YutPoint point)
{
  if (yut_game_accepts (self, YUT_AWAITS_MOVE))
    follow (self, yut_move_selection_drop (yut_game_get_selection (self), point),
            YUT_REFUSAL_NOT_A_RING, point);
}
