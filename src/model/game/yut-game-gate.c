/* The one gate for a person's input, and what goes through it. */

#include "yut-game-private.h"

gboolean
yut_game_accepts (YutGame *self, YutAwaits input)
{
  YutRefusal reminder = yut_awaits_remind (self->awaits);

  if (!self->is_showing && self->awaits == input)
    return TRUE;

  if (self->is_showing || self->timer != 0 || reminder == YUT_REFUSAL_NONE)
    yut_game_hurry (self);
  else
    yut_game_refuse (self, reminder, YUT_NOWHERE);

  return FALSE;
}

void
yut_game_refuse (YutGame *self, YutRefusal refusal, YutPoint point)
{
  g_signal_emit_by_name (self, "refused", (guint) refusal, (guint) point);
}

static void
throw_sticks (YutGame *self, gboolean is_too_hard)
{
  if (!yut_game_accepts (self, YUT_AWAITS_THROW))
    return;

  yut_timeline_throw (self->timeline, is_too_hard);
  yut_game_announce_event (self);
}

void
yut_game_throw (YutGame *self)
{
  throw_sticks (self, FALSE);
}

void
yut_game_throw_too_hard (YutGame *self)
{
  throw_sticks (self, TRUE);
}

void
yut_game_enter_result (YutGame *self, YutThrow result)
{
  if (yut_game_accepts (self, YUT_AWAITS_RESULT) && yut_timeline_add_throw (self->timeline, result))
    yut_game_announce_event (self);
}

void
yut_game_move (YutGame *self, YutMove move)
{
  gboolean is_held_back = FALSE;

  if (!yut_game_accepts (self, YUT_AWAITS_MOVE))
    return;

  g_signal_emit_by_name (self, "proposed", &move, &is_held_back);
  if (!is_held_back && yut_timeline_add_move (self->timeline, move))
    yut_game_announce_event (self);
}

void
yut_game_move_lit (YutGame *self)
{
  if (!yut_game_accepts (self, YUT_AWAITS_MOVE))
    return;

  if (yut_move_selection_get_lit_move (self->selection) == NULL)
    yut_move_selection_step (self->selection, 1);
  else
    yut_game_move (self, *yut_move_selection_get_lit_move (self->selection));
}

/* In the order of the buttons: Do to Mo, Back-do and Nak. */
static void
light_next_result (YutGame *self)
{
  static const YutThrow next[YUT_N_THROWS] = { YUT_THROW_NAK, YUT_THROW_GAE, YUT_THROW_GEOL,
                                               YUT_THROW_YUT, YUT_THROW_MO,  YUT_THROW_BACKDO,
                                               YUT_THROW_DO };
  YutThrow result = self->lit_result < 0 ? YUT_THROW_DO : next[self->lit_result];

  if (result == YUT_THROW_BACKDO && !yut_game_get_setup (self)->rules.backdo)
    result = next[result];
  self->lit_result = result;
  g_object_notify (G_OBJECT (self), "lit-result");
}

void
yut_game_go_on (YutGame *self)
{
  if (self->is_showing || (self->awaits != YUT_AWAITS_MOVE && self->awaits != YUT_AWAITS_RESULT))
    yut_game_throw (self);
  else if (self->awaits == YUT_AWAITS_MOVE)
    yut_game_move_lit (self);
  else if (self->lit_result < 0)
    light_next_result (self);
  else
    yut_game_enter_result (self, self->lit_result);
}

/* Looking at the moves neither hurries the computer nor takes a lesson's move back. */
void
yut_game_step_selection (YutGame *self, int direction)
{
  if (yut_game_cut_short (self))
    return;

  if (self->awaits == YUT_AWAITS_RESULT)
    light_next_result (self);
  else
    yut_move_selection_step (self->selection, direction);
}

void
yut_game_hurry (YutGame *self)
{
  if (yut_game_cut_short (self))
    return;

  if (self->timer != 0)
    yut_game_take_computer_step (self);
  else if (self->is_locked)
    g_signal_emit_by_name (self, "nudged");
}
