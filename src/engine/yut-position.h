/* A position is a small value: copy it and compare it freely. */

#pragma once

#include "yut-board.h"
#include "yut-sticks.h"

/* The most throws, held and owed together, that a position is read or recorded with. */
#define YUT_MAX_THROWS 32

/* Where a side is asked for and there is none. */
#define YUT_NO_SIDE (-1)

/* Pieces that move as one. */
typedef struct
{
  YutPlace place;
  guint8 size;
} YutGroup;

typedef struct
{
  /* In the notation's order and zeroed beyond n_groups, so that equal sides have equal bytes. */
  YutGroup groups[YUT_MAX_PIECES];
  guint8 n_groups;
  guint8 yard;
  guint8 home;
} YutSide;

typedef struct
{
  YutSide sides[YUT_MAX_SIDES];
  guint8 n_sides;
  /* From 0; the notation counts from 1. */
  guint8 seat;
  guint8 held[YUT_N_HELD_THROWS];
  guint8 owed;
} YutPosition;

typedef enum
{
  YUT_PHASE_THROW,
  YUT_PHASE_MOVE,
  YUT_PHASE_OVER,
} YutPhase;

/* A group's place may be the yard or home. */
void yut_side_add (YutSide *side, YutGroup group);
void yut_side_remove (YutSide *side, YutGroup group);

/* Takes every piece off @point and returns how many there were. */
guint yut_side_clear_point (YutSide *side, YutPoint point);
guint yut_side_count_pieces (const YutSide *side);

/* For all its pieces together, each by its shortest way home. */
guint yut_side_count_steps_left (const YutSide *side, const YutRules *rules);

YutPosition yut_position_start (guint n_sides, guint n_pieces);
gboolean yut_position_equal (const YutPosition *a, const YutPosition *b);

/* The side that stands on @point, or YUT_NO_SIDE. */
int yut_position_side_at (const YutPosition *position, YutPoint point);

/* The YUT_AT() set of the points that have pieces on them. */
guint32 yut_position_find_occupied (const YutPosition *position);

/* The rest is inline, because a search spends its time here. */

static inline gboolean
yut_group_equal (YutGroup a, YutGroup b)
{
  return a.place.point == b.place.point && a.place.from == b.place.from && a.size == b.size;
}

static inline guint
yut_side_count_at (const YutSide *side, YutPoint point)
{
  guint count = 0;

  for (guint i = 0; i < side->n_groups; i++)
    if (side->groups[i].place.point == point)
      count += side->groups[i].size;

  return count;
}

static inline gboolean
yut_side_has_won (const YutSide *side)
{
  return side->yard == 0 && side->n_groups == 0;
}

/* The side whose turn it is, or that moved last. */
static inline guint
yut_position_side (const YutPosition *position)
{
  return position->seat < position->n_sides ? position->seat : position->seat - position->n_sides;
}

static inline guint
yut_position_count_finished (const YutPosition *position)
{
  guint count = 0;

  for (guint side = 0; side < position->n_sides; side++)
    count += yut_side_has_won (&position->sides[side]);

  return count;
}

/* The side whose move ended the game, or YUT_NO_SIDE while it goes on. Where sides play on for
 * places, only a record knows which came first. */
static inline int
yut_position_winner (const YutPosition *position)
{
  guint side = yut_position_side (position);

  return yut_side_has_won (&position->sides[side]) ? (int) side : YUT_NO_SIDE;
}

static inline guint
yut_position_count_held (const YutPosition *position)
{
  guint count = 0;

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    count += position->held[result];

  return count;
}

/* Wide enough to stand for the position, together with whatever else @salt holds. */
static inline guint64
yut_position_hash (const YutPosition *position, guint64 salt)
{
  guint64 words[(sizeof *position + 7) / 8] = { 0 };
  guint64 key = salt * 0x9e3779b97f4a7c15;

  memcpy (words, position, sizeof *position);
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      key = (key ^ words[i]) * 0xbf58476d1ce4e5b9;
      key ^= key >> 32;
    }

  return key;
}

static inline YutPhase
yut_position_phase (const YutPosition *position, const YutRules *rules)
{
  if (yut_position_count_held (position) == 0)
    return position->owed > 0 ? YUT_PHASE_THROW : YUT_PHASE_OVER;

  return rules->banking && position->owed > 0 ? YUT_PHASE_THROW : YUT_PHASE_MOVE;
}
