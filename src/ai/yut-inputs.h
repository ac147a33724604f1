/* A position and its rules as the network sees them: a short list of the inputs that are on. */

#pragma once

#include "yut-position.h"

/* The rules, the number of sides and the throws come first, then each side from the one to play. */
#define YUT_COMMON_INPUTS 40
#define YUT_SIDE_INPUTS 142
#define YUT_COUNT_INPUTS(n_sides) (YUT_COMMON_INPUTS + YUT_SIDE_INPUTS * (n_sides))

typedef struct
{
  /* An input may be listed twice, for unhitched pieces on one point. */
  guint16 on[YUT_COMMON_INPUTS + YUT_MAX_SIDES * (YUT_MAX_PIECES + 2)];
  guint length;
} YutInputs;

/* The part that stays the same for a whole game. */
void yut_inputs_for_table (YutInputs *inputs, const YutRules *rules, guint n_sides);

/* The rest. */
void yut_inputs_for_position (YutInputs *inputs, const YutPosition *position);
