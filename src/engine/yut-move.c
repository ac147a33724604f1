#include "yut-move.h"

static const YutPoint empty_back_points[] = {
  [YUT_EMPTY_BACK_LOST] = YUT_YARD,
  [YUT_EMPTY_BACK_DO] = 1,
  [YUT_EMPTY_BACK_LAST] = YUT_LAST_POINT,
  [YUT_EMPTY_BACK_HOME] = YUT_HOME,
};

/* Fills in where @move ends, and returns its steps; 0 if the rules forbid it. */
static guint
walk (YutMove *move, const YutRules *rules, YutPoint points[YUT_MAX_STEPS])
{
  YutPlace place = move->group.place;
  guint steps = 0;

  if (move->result == YUT_THROW_BACKDO)
    {
      place = place.point == YUT_YARD ? yut_place_at (empty_back_points[rules->empty_back])
                                      : yut_board_step_back (rules, place);
      if (place.point == YUT_YARD)
        return 0;
      points[steps++] = place.point;
    }
  else
    {
      guint thrown = yut_throw_steps (move->result);

      for (; steps < thrown && place.point != YUT_HOME; steps++)
        {
          place = yut_board_step (rules, place, move->turns && steps == 0);
          points[steps] = place.point;
        }
      if (steps < thrown && rules->finish == YUT_FINISH_EXACT)
        return 0;
    }

  move->to = place;
  return steps;
}

static void
add_route (YutMoveList *list, const YutSide *side, const YutRules *rules, YutMove move)
{
  YutPoint points[YUT_MAX_STEPS];

  if (walk (&move, rules, points) == 0)
    return;

  move.stacks = yut_side_count_at (side, move.to.point) > 0;
  list->moves[list->length++] = move;
  if (move.stacks && rules->optional_stacking)
    {
      move.stacks = false;
      list->moves[list->length++] = move;
    }
}

static void
add_group (
    YutMoveList *list, const YutSide *side, const YutRules *rules, YutThrow result, YutGroup group)
{
  YutMove move = { .result = result, .group = group };

  move.turns = result != YUT_THROW_BACKDO && yut_board_has_turn (rules, group.place);
  add_route (list, side, rules, move);
  if (move.turns && rules->optional_shortcuts)
    {
      move.turns = false;
      add_route (list, side, rules, move);
    }
}

static inline gboolean
is_stuck (const YutPosition *position, const YutRules *rules)
{
  YutMoveList list;

  /* Only Back-do and an exact finish can leave a throw with no move. */
  if (position->held[YUT_THROW_BACKDO] == 0 && rules->finish != YUT_FINISH_EXACT)
    return FALSE;
  if (yut_position_phase (position, rules) != YUT_PHASE_MOVE)
    return FALSE;

  yut_position_list_moves (position, rules, &list);
  return list.length == 0;
}

static inline void
capture_at (YutPosition *position, YutPoint point, YutOutcome *outcome)
{
  int victim = yut_position_side_at (position, point);

  if (victim == YUT_NO_SIDE || (guint) victim == yut_position_side (position))
    return;

  outcome->victim = victim;
  outcome->captured = yut_side_clear_point (&position->sides[victim], point);
  position->sides[victim].yard += outcome->captured;
}

static inline void
drop_held (YutPosition *position, YutOutcome *outcome)
{
  memcpy (outcome->dropped, position->held, sizeof outcome->dropped);
  memset (position->held, 0, sizeof position->held);
}

static inline void
pass_turn (YutPosition *position, const YutRules *rules)
{
  do
    {
      position->seat++;
      if (position->seat == yut_rules_count_seats (rules, position->n_sides))
        position->seat = 0;
    }
  while (rules->places && yut_side_has_won (&position->sides[yut_position_side (position)]));

  position->owed = 1;
}

static inline void
settle_turn (YutPosition *position, const YutRules *rules, YutOutcome *outcome)
{
  if (is_stuck (position, rules))
    drop_held (position, outcome);
  if (position->owed == 0 && yut_position_count_held (position) == 0)
    pass_turn (position, rules);
}

static inline void
finish_side (YutPosition *position, const YutRules *rules, YutOutcome *outcome)
{
  outcome->place = yut_position_count_finished (position);
  outcome->won = !rules->places || outcome->place + 1 >= position->n_sides;
  outcome->earns_throw = false;
  memset (position->held, 0, sizeof position->held);
  position->owed = 0;
  if (!outcome->won)
    pass_turn (position, rules);
}

void
yut_position_list_moves (const YutPosition *position, const YutRules *rules, YutMoveList *list)
{
  const YutSide *side = &position->sides[yut_position_side (position)];

  list->length = 0;
  if (yut_position_phase (position, rules) != YUT_PHASE_MOVE)
    return;

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      if (position->held[result] == 0)
        continue;
      if (side->yard > 0 && (result != YUT_THROW_BACKDO || side->n_groups == 0))
        add_group (list, side, rules, result, (YutGroup){ .size = 1 });
      for (guint i = 0; i < side->n_groups; i++)
        if (i == 0 || !yut_group_equal (side->groups[i - 1], side->groups[i]))
          add_group (list, side, rules, result, side->groups[i]);
    }
}

void
yut_position_drop_unplayable (YutPosition *position, const YutRules *rules)
{
  if (is_stuck (position, rules))
    memset (position->held, 0, sizeof position->held);
}

void
yut_position_skip_turn (YutPosition *position, const YutRules *rules)
{
  pass_turn (position, rules);
}

/* This and the next are inlined, so that a search does no work for an outcome it never reads. */
G_ALWAYS_INLINE static inline YutPosition
play_throw (const YutPosition *position,
            const YutRules *rules,
            YutThrow result,
            YutOutcome *outcome)
{
  YutPosition next = *position;

  *outcome = (YutOutcome){ .earns_throw = yut_throw_earns_another (result) };
  if (!outcome->earns_throw)
    next.owed--;
  if (result != YUT_THROW_NAK)
    next.held[result]++;
  else if (rules->nak_loses_turn)
    {
      drop_held (&next, outcome);
      next.owed = 0;
    }
  settle_turn (&next, rules, outcome);

  return next;
}

G_ALWAYS_INLINE static inline YutPosition
play_move (const YutPosition *position, const YutRules *rules, YutMove move, YutOutcome *outcome)
{
  YutPosition next = *position;
  YutSide *side = &next.sides[yut_position_side (position)];
  YutGroup arrived = { move.to, move.group.size };

  *outcome = (YutOutcome){ .got_home = move.to.point == YUT_HOME };
  next.held[move.result]--;
  capture_at (&next, move.to.point, outcome);
  if (outcome->captured > 0 && yut_capture_earns_throw (rules, move.result))
    {
      outcome->earns_throw = true;
      next.owed++;
    }

  yut_side_remove (side, move.group);
  if (yut_rules_has_trap_at (rules, move.to.point))
    {
      outcome->trapped = arrived.size;
      arrived.place = yut_place_at (YUT_YARD);
    }
  else if (yut_rules_has_twin_at (rules, move.to.point) && side->yard > 0)
    {
      outcome->twinned = true;
      side->yard--;
      arrived.size++;
    }
  if (move.stacks)
    {
      arrived.size += yut_side_clear_point (side, move.to.point);
      outcome->stacked = arrived.size;
    }
  yut_side_add (side, arrived);

  if (yut_side_has_won (side))
    finish_side (&next, rules, outcome);
  else
    settle_turn (&next, rules, outcome);

  return next;
}

YutPosition
yut_position_after_throw (const YutPosition *position, const YutRules *rules, YutThrow result)
{
  YutOutcome outcome;

  return play_throw (position, rules, result, &outcome);
}

YutPosition
yut_position_after_move (const YutPosition *position, const YutRules *rules, YutMove move)
{
  YutOutcome outcome;

  return play_move (position, rules, move, &outcome);
}

YutPosition
yut_position_play_throw (const YutPosition *position,
                         const YutRules *rules,
                         YutThrow result,
                         YutOutcome *outcome)
{
  return play_throw (position, rules, result, outcome);
}

YutPosition
yut_position_play_move (const YutPosition *position,
                        const YutRules *rules,
                        YutMove move,
                        YutOutcome *outcome)
{
  return play_move (position, rules, move, outcome);
}

gboolean
yut_move_equal (YutMove a, YutMove b)
{
  return a.result == b.result && yut_group_equal (a.group, b.group) && a.to.point == b.to.point
         && a.stacks == b.stacks;
}

guint
yut_move_trace (YutMove move, const YutRules *rules, YutPoint points[YUT_MAX_STEPS])
{
  return walk (&move, rules, points);
}

gboolean
yut_capture_earns_throw (const YutRules *rules, YutThrow result)
{
  return rules->capture == YUT_CAPTURE_ALWAYS
         || (rules->capture == YUT_CAPTURE_ONCE && !yut_throw_earns_another (result));
}
