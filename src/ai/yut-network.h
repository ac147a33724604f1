/* The value network: sparse inputs → 128 → 32 → each side's chance of winning. */

#pragma once

#include "yut-inputs.h"

#define YUT_FIRST_WIDTH 128
#define YUT_SECOND_WIDTH 32

/* The plain loops are compiled a second time for processors with wider vectors. */
#ifdef HAVE_TARGET_CLONES
#define YUT_VECTORISED __attribute__ ((target_clones ("avx2", "default")))
#else
#define YUT_VECTORISED
#endif

/* A weights file is these numbers in this order, as little-endian 16-bit multiples of 1/4096.
 * One for two sides stops after the rows that two sides need. */
typedef struct
{
  /* The side to play has the score 0; these rows score the sides after it. */
  float last[YUT_MAX_SIDES - 1][YUT_SECOND_WIDTH];
  float second_bias[YUT_SECOND_WIDTH];
  float second[YUT_FIRST_WIDTH][YUT_SECOND_WIDTH];
  float first[YUT_COUNT_INPUTS (YUT_MAX_SIDES)][YUT_FIRST_WIDTH];
} YutNetwork;

typedef struct
{
  float sums[YUT_FIRST_WIDTH];
} YutFirstLayer;

typedef struct
{
  YutFirstLayer first;
  float second[YUT_SECOND_WIDTH];
  /* From the side to play onwards. */
  float chances[YUT_MAX_SIDES];
} YutActivations;

/* The product of two rows as wide as the second layer, summed by halves so that it vectorises. */
static inline float
yut_network_dot (const float *restrict a, const float *restrict b)
{
  float sums[YUT_SECOND_WIDTH / 2];

#pragma GCC unroll 1
  for (guint j = 0; j < 16; j++)
    sums[j] = a[j] * b[j] + a[j + 16] * b[j + 16];
#pragma GCC unroll 1
  for (guint j = 0; j < 4; j++)
    sums[j] = (sums[j] + sums[j + 4]) + (sums[j + 8] + sums[j + 12]);

  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

/* All weights are 0. */
YutNetwork *yut_network_new (void);
void yut_network_free (YutNetwork *self);

/* The first layer's sums for @inputs alone, for the inputs that many positions share. */
void yut_network_prepare (const YutNetwork *self, const YutInputs *inputs, YutFirstLayer *shared);

void yut_network_evaluate (const YutNetwork *self,
                           const YutFirstLayer *shared,
                           const YutInputs *inputs,
                           guint n_sides,
                           YutActivations *result);

GBytes *yut_network_to_bytes (const YutNetwork *self, guint n_sides);

/* NULL if @bytes have the wrong length for @n_sides. */
YutNetwork *yut_network_from_bytes (GBytes *bytes, guint n_sides);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (YutNetwork, yut_network_free)
