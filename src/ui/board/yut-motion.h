/* A move on its way: the pieces hop along the route, and then the captured ones fly off. */

#pragma once

#include "yut-board-layout.h"
#include "yut-diagram.h"
#include "yut-pieces.h"

typedef struct
{
  YutEvent event;
  YutRoute route;
  /* In steps, up to yut_motion_get_length(). */
  double progress;
  /* Where the captured pieces fly to, in the board's unit square. */
  graphene_point_t yard;
} YutMotion;

double yut_motion_get_length (const YutMotion *self);

/* The pieces that are standing still. */
YutPosition yut_motion_get_rest (const YutMotion *self);

/* Draws the others. */
void yut_motion_draw (const YutMotion *self,
                      GtkSnapshot *snapshot,
                      const YutPiecePainter *painter,
                      const YutBoardLayout *layout,
                      float size);
