/* A baseline that looks at one move alone. */

#pragma once

#include "yut-move.h"

double yut_scorer_score (const YutPosition *position, const YutRules *rules, YutMove move);

/* The first move with the highest score. */
YutMove
yut_scorer_choose (const YutPosition *position, const YutRules *rules, const YutMoveList *list);
