#include "config.h"

#include "yut-network.h"

#include <math.h>

#define WEIGHT_SCALE 4096
#define CACHE_LINE 64

/* Half of the first layer fits in the vector registers, where it stays while its rows are added. */
#define BLOCK (YUT_FIRST_WIDTH / 2)

/* Multiplying by this gathers the lowest bit of each byte in the highest byte. */
#define BYTES_TO_BITS 0x0102040810204080

static gsize
count_weights (guint n_sides)
{
  return G_STRUCT_OFFSET (YutNetwork, first) / sizeof (float)
         + (gsize) YUT_COUNT_INPUTS (n_sides) * YUT_FIRST_WIDTH;
}

/* A bit for each of a block's units that is on. Most are off, and this skips them without a branch
 * for each, which could not be predicted. */
static inline guint64
find_active (const float *block)
{
  guint8 is_on[BLOCK];
  guint64 active = 0;

  for (guint j = 0; j < BLOCK; j++)
    is_on[j] = block[j] > 0;

  for (guint start = 0; start < BLOCK; start += 8)
    {
      guint64 eight;

      memcpy (&eight, is_on + start, sizeof eight);
      active |= (GUINT64_FROM_LE (eight) * BYTES_TO_BITS) >> 56 << start;
    }

  return active;
}

/* Every sum runs across the lanes of a vector and none along them, so the result is the same to
 * the bit however the loops are vectorised. */
YUT_VECTORISED static void
run_layers (const YutNetwork *restrict self,
            const YutFirstLayer *restrict shared,
            const YutInputs *restrict inputs,
            YutActivations *restrict result)
{
  float second[YUT_SECOND_WIDTH];

  for (guint start = 0; start < YUT_FIRST_WIDTH; start += BLOCK)
    {
      float sums[BLOCK];

      for (guint j = 0; j < BLOCK; j++)
        sums[j] = shared->sums[start + j];
      for (guint i = 0; i < inputs->length; i++)
        {
          const float *row = self->first[inputs->on[i]] + start;

          for (guint j = 0; j < BLOCK; j++)
            sums[j] += row[j];
        }
      for (guint j = 0; j < BLOCK; j++)
        result->first.sums[start + j] = sums[j] > 0 ? sums[j] : 0;
    }

  for (guint j = 0; j < YUT_SECOND_WIDTH; j++)
    second[j] = self->second_bias[j];

  for (guint start = 0; start < YUT_FIRST_WIDTH; start += BLOCK)
    for (guint64 on = find_active (result->first.sums + start); on != 0; on &= on - 1)
      {
        guint unit = start + __builtin_ctzll (on);

        for (guint j = 0; j < YUT_SECOND_WIDTH; j++)
          second[j] += result->first.sums[unit] * self->second[unit][j];
      }

  for (guint j = 0; j < YUT_SECOND_WIDTH; j++)
    result->second[j] = second[j] > 0 ? second[j] : 0;
}

YutNetwork *
yut_network_new (void)
{
  return g_aligned_alloc0 (1, sizeof (YutNetwork), CACHE_LINE);
}

void
yut_network_free (YutNetwork *self)
{
  g_aligned_free (self);
}

void
yut_network_prepare (const YutNetwork *self, const YutInputs *inputs, YutFirstLayer *shared)
{
  YutFirstLayer total = { 0 };

  for (guint i = 0; i < inputs->length; i++)
    for (guint j = 0; j < YUT_FIRST_WIDTH; j++)
      total.sums[j] += self->first[inputs->on[i]][j];

  *shared = total;
}

void
yut_network_evaluate (const YutNetwork *self,
                      const YutFirstLayer *shared,
                      const YutInputs *inputs,
                      guint n_sides,
                      YutActivations *result)
{
  float total = 1;

  run_layers (self, shared, inputs, result);

  for (guint side = 1; side < n_sides; side++)
    {
      float exponent = yut_network_dot (self->last[side - 1], result->second);

      result->chances[side] = expf (CLAMP (exponent, -30, 30));
      total += result->chances[side];
    }

  result->chances[0] = 1 / total;
  for (guint side = 1; side < n_sides; side++)
    result->chances[side] *= result->chances[0];
}

GBytes *
yut_network_to_bytes (const YutNetwork *self, guint n_sides)
{
  gsize count = count_weights (n_sides);
  gint16 *stored = g_new (gint16, count);

  for (gsize i = 0; i < count; i++)
    {
      long units = lrintf (G_STRUCT_MEMBER (const float, self, i * sizeof (float)) * WEIGHT_SCALE);

      stored[i] = GINT16_TO_LE ((gint16) CLAMP (units, G_MININT16, G_MAXINT16));
    }

  return g_bytes_new_take (stored, count * sizeof *stored);
}

YutNetwork *
yut_network_from_bytes (GBytes *bytes, guint n_sides)
{
  gsize count = count_weights (n_sides);
  const gint16 *stored = g_bytes_get_data (bytes, NULL);
  YutNetwork *self;

  if (g_bytes_get_size (bytes) != count * sizeof *stored)
    return NULL;

  self = yut_network_new ();
  for (gsize i = 0; i < count; i++)
    G_STRUCT_MEMBER (float, self, i * sizeof (float)) =
        (float) GINT16_FROM_LE (stored[i]) / WEIGHT_SCALE;

  return self;
}
