/* The game tree, one throw or one move at a time. */

#pragma once

#include "yut-move.h"

typedef struct
{
  YutPosition positions[YUT_MAX_MOVES];
  guint length;
} YutSuccessors;

/* Every position that one throw or one move can lead to, each once. */
void yut_position_list_successors (const YutPosition *position,
                                   const YutRules *rules,
                                   YutSuccessors *successors);

/* How many sequences of @depth such steps there are. */
guint64 yut_position_perft (const YutPosition *position, const YutRules *rules, guint depth);
