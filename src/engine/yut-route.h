/* The points that a piece steps on, and what it passes on the way. */

#pragma once

#include "yut-move.h"

#define YUT_MAX_ROUTE 24

/* For yut_board_walk(). */
#define YUT_NEVER_TURN G_MAXUINT

typedef enum
{
  YUT_ROUTE_NONE,
  YUT_ROUTE_PLAIN,
  YUT_ROUTE_SHORT,
  YUT_ROUTE_LONG,
} YutRouteKind;

typedef struct
{
  YutRouteKind kind;
  YutPoint from;
  YutPoint points[YUT_MAX_ROUTE];
  guint length;
} YutRoute;

YutRoute yut_route_for_move (YutMove move, const YutRules *rules);

/* Where @steps lead from @place with one turn, after @turn_after of them. */
YutPlace yut_board_walk (const YutRules *rules, YutPlace place, guint steps, guint turn_after);

/* The steps that @move takes forwards, and where the first @steps of its way lead. */
guint yut_move_count_steps (YutMove move);
YutPlace yut_move_follow (YutMove move, const YutRules *rules, guint steps);

/* Whether @move passes a point where it could have turned, had it stopped there. */
gboolean yut_move_passes_turn (YutMove move, const YutRules *rules);

/* Whether @move leaves the centre after coming from the first corner, where rule sets differ. */
gboolean yut_move_crosses_centre (YutMove move, const YutRules *rules);

/* Whether a piece on @place can move differently for having come there another way. */
gboolean yut_place_needs_direction (YutPlace place, const YutRules *rules);
