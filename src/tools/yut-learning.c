#include "config.h"

#include "yut-learning.h"

#include <math.h>

/* A position's own inputs are seldom on, so their rows learn this much faster. */
#define SPARSE_BOOST 4

static void
fill_randomly (float *weights, guint count, double limit, GRand *rand)
{
  for (guint i = 0; i < count; i++)
    weights[i] = (float) g_rand_double_range (rand, -limit, limit);
}

/* @errors holds the slope of the cross-entropy for each side's score, times the rate. */
YUT_VECTORISED static void
correct_layers (YutNetwork *restrict network,
                const YutActivations *restrict seen,
                const float *restrict errors,
                YutFirstLayer *restrict first_errors)
{
  float second_errors[YUT_SECOND_WIDTH] = { 0 };
  guint8 active[YUT_FIRST_WIDTH] = { 0 };
  guint n_active = 0;

  for (guint side = 1; side < YUT_MAX_SIDES; side++)
    for (guint j = 0; j < YUT_SECOND_WIDTH; j++)
      {
        second_errors[j] += errors[side] * network->last[side - 1][j];
        network->last[side - 1][j] -= errors[side] * seen->second[j];
      }

  for (guint j = 0; j < YUT_SECOND_WIDTH; j++)
    {
      second_errors[j] = seen->second[j] > 0 ? second_errors[j] : 0;
      network->second_bias[j] -= second_errors[j];
    }

  for (guint i = 0; i < YUT_FIRST_WIDTH; i++)
    {
      active[n_active] = i;
      n_active += seen->first.sums[i] > 0;
    }

  for (guint i = 0; i < n_active; i++)
    {
      float *row = network->second[active[i]];
      float value = seen->first.sums[active[i]];

      first_errors->sums[active[i]] = yut_network_dot (second_errors, row);
      for (guint j = 0; j < YUT_SECOND_WIDTH; j++)
        row[j] -= value * second_errors[j];
    }
}

YUT_VECTORISED static void
correct_rows (YutNetwork *restrict network,
              const YutInputs *restrict inputs,
              const YutFirstLayer *restrict errors,
              float boost)
{
  for (guint i = 0; i < inputs->length; i++)
    for (guint j = 0; j < YUT_FIRST_WIDTH; j++)
      network->first[inputs->on[i]][j] -= boost * errors->sums[j];
}

YutNetwork *
yut_learning_new_network (GRand *rand)
{
  YutNetwork *network = yut_network_new ();

  for (guint i = 0; i < G_N_ELEMENTS (network->first); i++)
    fill_randomly (network->first[i], YUT_FIRST_WIDTH, 0.1, rand);
  for (guint i = 0; i < G_N_ELEMENTS (network->second); i++)
    fill_randomly (network->second[i], YUT_SECOND_WIDTH, 0.2, rand);
  for (guint i = 0; i < G_N_ELEMENTS (network->last); i++)
    fill_randomly (network->last[i], YUT_SECOND_WIDTH, 0.3, rand);

  return network;
}

float
yut_learning_step (YutNetwork *network,
                   const YutPosition *position,
                   const YutRules *rules,
                   YutChances target,
                   float rate)
{
  guint mover = yut_position_side (position);
  float errors[YUT_MAX_SIDES] = { 0 };
  YutFirstLayer first_errors = { 0 };
  YutFirstLayer shared;
  YutActivations seen;
  YutInputs table_inputs;
  YutInputs inputs;

  yut_inputs_for_table (&table_inputs, rules, position->n_sides);
  yut_inputs_for_position (&inputs, position);
  yut_network_prepare (network, &table_inputs, &shared);
  yut_network_evaluate (network, &shared, &inputs, position->n_sides, &seen);

  for (guint i = 1; i < position->n_sides; i++)
    errors[i] = rate * (seen.chances[i] - target.sides[(mover + i) % position->n_sides]);

  correct_layers (network, &seen, errors, &first_errors);
  correct_rows (network, &table_inputs, &first_errors, 1);
  correct_rows (network, &inputs, &first_errors, SPARSE_BOOST);

  return fabsf (seen.chances[0] - target.sides[mover]);
}
