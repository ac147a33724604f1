/* Where each stick lies, and how it gets there when thrown. */

#pragma once

#include <graphene.h>

#include "yut-values.h"

/* The mat's margin at either side, as a part of the width, where a Nak's stick comes to lie. */
#define YUT_MAT_INSET 0.065

typedef struct
{
  /* The centre, as parts of the width and the height. */
  double x;
  double y;
  double degrees;
  /* Above the mat, from 0 to about 1. */
  double height;
  /* From 1 with the flat side up to -1 with the round side up. */
  double facing;
  /* How often it has struck the mat so far. */
  guint n_knocks;
} YutPose;

typedef struct
{
  YutFall from;
  YutFall to;
  /* A tidy row then keeps clear of the edges. */
  gboolean is_on_mat;
  /* It only slides and rolls. */
  gboolean is_gentle;
  /* The hand's sweep, up to a length of 1. It changes the way, and never the end. */
  graphene_point_t flick;
} YutToss;

/* @time goes from 0 to 1. */
YutPose yut_toss_get_pose (const YutToss *self, guint stick, double time);
