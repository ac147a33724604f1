#include "yut-position.h"

static gboolean
sorts_before (YutGroup a, YutGroup b)
{
  if (a.place.point != b.place.point)
    return a.place.point < b.place.point;

  return a.size != b.size ? a.size > b.size : a.place.from < b.place.from;
}

static void
remove_at (YutSide *side, guint index)
{
  side->n_groups--;
  for (guint i = index; i + 1 < YUT_MAX_PIECES; i++)
    side->groups[i] = side->groups[i + 1];
  side->groups[YUT_MAX_PIECES - 1] = (YutGroup){ 0 };
}

void
yut_side_add (YutSide *side, YutGroup group)
{
  if (group.place.point == YUT_YARD)
    side->yard += group.size;
  else if (group.place.point == YUT_HOME)
    side->home += group.size;
  else
    {
      guint i = side->n_groups;

      g_return_if_fail (i < YUT_MAX_PIECES);

      for (; i > 0 && sorts_before (group, side->groups[i - 1]); i--)
        side->groups[i] = side->groups[i - 1];
      side->groups[i] = group;
      side->n_groups++;
    }
}

void
yut_side_remove (YutSide *side, YutGroup group)
{
  if (group.place.point == YUT_YARD)
    {
      side->yard -= group.size;
      return;
    }

  for (guint i = 0; i < side->n_groups; i++)
    if (yut_group_equal (side->groups[i], group))
      {
        remove_at (side, i);
        return;
      }
}

guint
yut_side_clear_point (YutSide *side, YutPoint point)
{
  guint count = 0;

  for (guint i = side->n_groups; i-- > 0;)
    if (side->groups[i].place.point == point)
      {
        count += side->groups[i].size;
        remove_at (side, i);
      }

  return count;
}

guint
yut_side_count_pieces (const YutSide *side)
{
  guint count = side->yard + side->home;

  for (guint i = 0; i < side->n_groups; i++)
    count += side->groups[i].size;

  return count;
}

guint
yut_side_count_steps_left (const YutSide *side, const YutRules *rules)
{
  guint steps = side->yard * yut_board_steps_home (rules, yut_place_at (YUT_YARD));

  for (guint i = 0; i < side->n_groups; i++)
    steps += side->groups[i].size * yut_board_steps_home (rules, side->groups[i].place);

  return steps;
}

YutPosition
yut_position_start (guint n_sides, guint n_pieces)
{
  YutPosition position = { .n_sides = n_sides, .owed = 1 };

  for (guint i = 0; i < n_sides; i++)
    position.sides[i].yard = n_pieces;

  return position;
}

gboolean
yut_position_equal (const YutPosition *a, const YutPosition *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

int
yut_position_side_at (const YutPosition *position, YutPoint point)
{
  for (int side = 0; side < position->n_sides; side++)
    if (yut_side_count_at (&position->sides[side], point) > 0)
      return side;

  return YUT_NO_SIDE;
}

guint32
yut_position_find_occupied (const YutPosition *position)
{
  guint32 occupied = 0;

  for (guint side = 0; side < position->n_sides; side++)
    for (guint i = 0; i < position->sides[side].n_groups; i++)
      occupied |= YUT_AT (position->sides[side].groups[i].place.point);

  return occupied;
}
