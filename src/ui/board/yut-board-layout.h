/* Where a board's points are, as its SVG file says, in a square with sides of 1. */

#pragma once

#include <graphene.h>

#include "yut-board.h"

typedef struct
{
  const char *art;
  /* The yard is at the start corner, and home just beyond it. */
  graphene_point_t centres[YUT_HOME + 1];
  float radii[YUT_HOME + 1];
  gboolean is_round;
} YutBoardLayout;

const YutBoardLayout *yut_board_layout_get (YutShape shape);

/* The place @fraction of the way along the line that joins two neighbouring points. */
graphene_point_t
yut_board_layout_between (const YutBoardLayout *self, YutPoint from, YutPoint to, float fraction);

/* A free spot next to @point, on a board @size wide. @hand is 1 or -1, for either of two. */
graphene_point_t
yut_board_layout_beside (const YutBoardLayout *self, YutPoint point, int hand, float size);
