#include "yut-wishes.h"

/* What happens more often than this is expected rather than hoped for. */
#define SURE_ENOUGH 0.8

static YutWishKind
judge_move (const YutEvent *event, const YutRules *rules)
{
  if (event->outcome.trapped > 0)
    return YUT_WISH_TRAP;
  if (event->outcome.place > 0)
    return YUT_WISH_WIN;
  if (event->outcome.captured > 0)
    return YUT_WISH_CAPTURE;
  if (event->outcome.got_home)
    return YUT_WISH_HOME;
  if (yut_event_reaches_shortcut (event, rules))
    return YUT_WISH_SHORTCUT;
  if (event->result == YUT_THROW_BACKDO
      && yut_board_steps_home (rules, event->move.to)
             > yut_board_steps_home (rules, event->move.group.place) + 1)
    return YUT_WISH_LOSE_SHORTCUT;

  return YUT_N_WISH_KINDS;
}

/* One good move makes a wish. A fear leaves no way out. */
static YutWishKind
judge_throw (const YutPosition *position, const YutRules *rules, YutThrow result)
{
  YutWishKind best = YUT_N_WISH_KINDS;
  gboolean has_way_out = FALSE;
  YutPosition alone = *position;
  YutMoveList list;

  if (result == YUT_THROW_NAK)
    return rules->nak_loses_turn && yut_position_count_held (position) > 0 ? YUT_WISH_LOSE_THROWS
                                                                           : YUT_N_WISH_KINDS;

  memset (alone.held, 0, sizeof alone.held);
  alone.held[result] = 1;
  alone.owed = 0;
  yut_position_list_moves (&alone, rules, &list);
  for (guint i = 0; i < list.length; i++)
    {
      YutEvent event = yut_event_for_move (&alone, rules, list.moves[i]);
      YutWishKind kind = judge_move (&event, rules);

      best = MIN (best, kind);
      has_way_out |= kind == YUT_N_WISH_KINDS;
    }

  return best >= YUT_FIRST_FEAR && has_way_out ? YUT_N_WISH_KINDS : best;
}

YutWishes
yut_wishes_find (const YutPosition *position, const YutRules *rules)
{
  guint throws[YUT_N_WISH_KINDS + 1] = { 0 };
  double chances[YUT_N_WISH_KINDS + 1] = { 0 };
  YutWishes self = { 0 };

  if (yut_position_phase (position, rules) != YUT_PHASE_THROW)
    return self;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    if (yut_throw_chance (result, rules) > 0)
      {
        YutWishKind kind = judge_throw (position, rules, result);

        throws[kind] |= 1U << result;
        chances[kind] += yut_throw_chance (result, rules);
      }

  for (YutWishKind kind = 0; kind < YUT_FIRST_FEAR && self.length < YUT_MAX_WISHES; kind++)
    if (throws[kind] != 0 && (chances[kind] < SURE_ENOUGH || kind == YUT_WISH_WIN))
      self.wishes[self.length++] = (YutWish){ kind, throws[kind] };
  for (YutWishKind kind = YUT_FIRST_FEAR; kind < YUT_N_WISH_KINDS; kind++)
    if (throws[kind] != 0)
      {
        self.wishes[self.length++] = (YutWish){ kind, throws[kind] };
        break;
      }

  return self;
}

const YutWish *
yut_wishes_judge (const YutWishes *self, YutThrow result)
{
  for (guint i = 0; i < self->length; i++)
    if (self->wishes[i].throws & 1U << result)
      return &self->wishes[i];

  return NULL;
}

gboolean
yut_wishes_hang_on (const YutWishes *self, const YutRules *rules, YutSticks sticks, guint stick)
{
  return yut_wishes_judge (self, yut_sticks_read (sticks, rules))
         != yut_wishes_judge (self, yut_sticks_read (sticks ^ 1U << stick, rules));
}
