/* A position is a small value: copy it and compare it freely. */

#pragma once

#include "yut-board.h"
#include "yut-sticks.h"

/* The most throws, held and owed together, that a position is read or recorded with. */
#define YUT_MAX_THROWS 32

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

gboolean yut_group_equal (YutGroup a, YutGroup b);

/* A group's place may be the yard or home. */
void yut_side_add (YutSide *side, YutGroup group);
void yut_side_remove (YutSide *side, YutGroup group);

/* Takes every piece off @point and returns how many there were. */
guint yut_side_clear_point (YutSide *side, YutPoint point);
guint yut_side_count_at (const YutSide *side, YutPoint point);
guint yut_side_count_pieces (const YutSide *side);
gboolean yut_side_has_won (const YutSide *side);

YutPosition yut_position_start (guint n_sides, guint n_pieces);
gboolean yut_position_equal (const YutPosition *a, const YutPosition *b);
YutPhase yut_position_phase (const YutPosition *position, const YutRules *rules);

/* The side whose turn it is, or that has won. */
guint yut_position_side (const YutPosition *position);
guint yut_position_count_held (const YutPosition *position);

/* The side that stands on @point, or -1. */
int yut_position_side_at (const YutPosition *position, YutPoint point);
