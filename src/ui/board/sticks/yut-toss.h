/* Where each stick lies, and how it gets there when thrown. Lengths are in those of a stick. */

#pragma once

#include <graphene.h>

#include "yut-values.h"

#define YUT_STICK_WIDTH (64.0 / 306)

typedef struct
{
  /* The centre, from the middle of the mat. */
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
  /* It only slides and rolls. */
  gboolean is_gentle;
  /* The hand's sweep, up to a length of 1. It changes the way, and never the end. */
  graphene_point_t flick;

  /* Filled in by yut_toss_lay_out(). */
  graphene_size_t mat;
  YutPose starts[YUT_N_STICKS];
  YutPose ends[YUT_N_STICKS];
} YutToss;

/* Works out where the sticks lie on a @mat of this size. Scattered ones may cross, but the middle
 * of each stays in view. */
void yut_toss_lay_out (YutToss *self, graphene_size_t mat);

/* @time goes from 0 to 1. */
YutPose yut_toss_get_pose (const YutToss *self, guint stick, double time);

/* The part of that time after which a tense toss has only its last stick still rolling. */
#define YUT_TENSE_FROM 0.55
