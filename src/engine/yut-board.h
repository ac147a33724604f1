/* The ways between the points. */

#pragma once

#include "yut-points.h"
#include "yut-rules.h"

/* A point and, where two ways meet on it, the point that a piece came from; otherwise 0. */
typedef struct
{
  YutPoint point;
  YutPoint from;
} YutPlace;

gboolean yut_point_is_on_board (YutPoint point);
gboolean yut_point_is_junction (YutPoint point);

/* @point as it is reached when nothing says from where. */
YutPlace yut_place_at (YutPoint point);

/* Whether a move that starts on @place can leave it by a turn as well as straight on. */
gboolean yut_board_has_turn (const YutRules *rules, YutPlace place);
YutPlace yut_board_step (const YutRules *rules, YutPlace place, gboolean turn);
YutPlace yut_board_step_back (const YutRules *rules, YutPlace place);

/* Whether one step forwards can lead from @from to @to. */
gboolean yut_board_leads_to (const YutRules *rules, YutPoint from, YutPoint to);

/* The steps that a piece which stands on @place has left, by its shortest way home. */
guint yut_board_steps_home (const YutRules *rules, YutPlace place);
