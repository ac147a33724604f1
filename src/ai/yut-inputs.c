#include "yut-inputs.h"

/* Throws are counted up to this many. */
#define MOST_THROWS 3
#define FIRST_THROW_INPUT 19

/* The points, and the four further ways of arriving on a junction. */
#define N_PLACES (YUT_N_POINTS + 4)
#define FIRST_YARD_INPUT (N_PLACES * YUT_MAX_PIECES)
#define FIRST_HOME_INPUT (FIRST_YARD_INPUT + YUT_MAX_PIECES + 1)

G_STATIC_ASSERT (FIRST_THROW_INPUT + MOST_THROWS * (1 + YUT_N_HELD_THROWS) == YUT_COMMON_INPUTS);
G_STATIC_ASSERT (FIRST_HOME_INPUT + YUT_MAX_PIECES + 1 == YUT_SIDE_INPUTS);

/* A count turns on that many inputs in a row, so a stack of three builds on what two taught. */
static void
turn_on (YutInputs *inputs, guint first, guint count)
{
  for (guint i = 0; i < count; i++)
    inputs->on[inputs->length++] = first + i;
}

static guint
number_place (YutPlace place)
{
  static const guint8 other_ways[YUT_HOME] = { [25] = 1, [29] = 2, [22] = 3, [24] = 4 };

  return other_ways[place.from] != 0 ? YUT_N_POINTS - 1 + other_ways[place.from] : place.point - 1;
}

static void
add_side (YutInputs *inputs, guint first, const YutSide *side)
{
  guint in_play = side->yard;

  for (guint i = 0; i < side->n_groups; i++)
    {
      turn_on (inputs, first + number_place (side->groups[i].place) * YUT_MAX_PIECES,
               side->groups[i].size);
      in_play += side->groups[i].size;
    }

  /* A side that began with fewer pieces is like one that has some home. */
  turn_on (inputs, first + FIRST_YARD_INPUT + side->yard, 1);
  turn_on (inputs, first + FIRST_HOME_INPUT + YUT_MAX_PIECES - in_play, 1);
}

void
yut_inputs_for_table (YutInputs *inputs, const YutRules *rules, guint n_sides)
{
  const gboolean facts[FIRST_THROW_INPUT] = {
    TRUE,
    rules->paths == YUT_PATHS_STRAIGHT,
    rules->paths == YUT_PATHS_CROSS,
    rules->optional_shortcuts,
    rules->finish == YUT_FINISH_REACH,
    rules->finish == YUT_FINISH_EXACT,
    rules->optional_stacking,
    rules->capture == YUT_CAPTURE_NONE,
    rules->capture == YUT_CAPTURE_ALWAYS,
    rules->banking,
    rules->backdo,
    rules->flat_percent < 35,
    rules->flat_percent < 45,
    rules->flat_percent >= 55,
    rules->flat_percent >= 65,
    rules->nak_percent >= 5,
    rules->nak_percent >= 13,
    n_sides >= 3,
    n_sides >= 4,
  };

  inputs->length = 0;
  for (guint i = 0; i < G_N_ELEMENTS (facts); i++)
    turn_on (inputs, i, facts[i] ? 1 : 0);
}

void
yut_inputs_for_position (YutInputs *inputs, const YutPosition *position)
{
  guint side = yut_position_side (position);

  inputs->length = 0;

  /* One throw is always owed where the network is asked. */
  turn_on (inputs, FIRST_THROW_INPUT, CLAMP (position->owed, 1, MOST_THROWS + 1) - 1);
  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    turn_on (inputs, FIRST_THROW_INPUT + MOST_THROWS * (1 + result),
             MIN (position->held[result], MOST_THROWS));

  for (guint i = 0; i < position->n_sides; i++)
    {
      add_side (inputs, YUT_COUNT_INPUTS (i), &position->sides[side]);
      side = side + 1 < position->n_sides ? side + 1 : 0;
    }
}
