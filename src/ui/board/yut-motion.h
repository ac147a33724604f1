/* A move on its way. A new piece comes from its card; the pieces hop along the route; and then
 * those that were captured, fell into a trap or got home fly to theirs, while a twin comes to join.
 */

#pragma once

#include "yut-board-layout.h"
#include "yut-diagram.h"
#include "yut-pieces.h"

/* A place on a card, in the board's unit square, and the width of a piece there. It is all zero
 * where there are no cards. */
typedef struct
{
  graphene_point_t centre;
  float width;
} YutBerth;

typedef struct
{
  YutEvent event;
  YutRoute route;
  /* In steps, from yut_motion_get_start() to yut_motion_get_length(). */
  double progress;
  /* Where a new piece and a twin come from, and where the pieces that leave the board go. */
  YutBerth origin;
  YutBerth twin;
  YutBerth goal;
} YutMotion;

/* Less than 0 for a piece that comes from a card. */
double yut_motion_get_start (const YutMotion *self);
double yut_motion_get_length (const YutMotion *self);

/* The pieces that are standing still. */
YutPosition yut_motion_get_rest (const YutMotion *self);

/* Draws the others. */
void yut_motion_draw (const YutMotion *self,
                      GtkSnapshot *snapshot,
                      const YutPiecePainter *painter,
                      const YutBoardLayout *layout,
                      float size);
