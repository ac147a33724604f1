/* The 29 points and the ways between them.
 *
 *   10   9   8   7   6   5
 *   11  26          21   4
 *   12     27    22      3
 *             23
 *   13     24    28      2
 *   14  25          29   1
 *   15  16  17  18  19  20
 */

#pragma once

#include "yut-rules.h"

typedef guint8 YutPoint;

#define YUT_YARD 0
#define YUT_FIRST_CORNER 5
#define YUT_SECOND_CORNER 10
#define YUT_THIRD_CORNER 15
#define YUT_LAST_POINT 19
#define YUT_START_CORNER 20
#define YUT_CENTRE 23
#define YUT_N_POINTS 29
#define YUT_HOME 30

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
