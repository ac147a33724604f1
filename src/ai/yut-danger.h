/* The risk of capture, from the real rules and odds. Chains of extra throws that are rarer than one
 * in a thousand are left out. */

#pragma once

#include "yut-event.h"

/* The chance that @hunter, given a turn now, could capture what stands on @point. */
double
yut_danger_from (const YutPosition *position, const YutRules *rules, YutPoint point, guint hunter);

/* The same for all other sides together, with one turn each. It is 0 off the board. */
double yut_danger_at (const YutPosition *position, const YutRules *rules, YutPoint point);

/* For the pieces that a move carried, if they stay where it left them. */
double yut_danger_after (const YutEvent *event, const YutRules *rules);
