/* Teaching a network, one position at a time, by stochastic gradient descent. */

#pragma once

#include "yut-search.h"

/* A network that knows nothing. */
YutNetwork *yut_learning_new_network (GRand *rand);

/* Moves the network's answer for @position towards @target. Returns how far off it was for the
 * side to play. */
float yut_learning_step (YutNetwork *network,
                         const YutPosition *position,
                         const YutRules *rules,
                         YutChances target,
                         float rate);
