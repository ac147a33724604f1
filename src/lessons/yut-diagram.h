/* A diagram is written as a position and a way to go; the engine finds the points and counts them.
 */

#pragma once

#include "yut-event.h"

#define YUT_MAX_ROUTE 24

/* The set of points on which a route turns. */
#define YUT_AT(point) (1U << (point))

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
  guint32 turns;
  /* 0 to go on as far as the start corner. */
  guint steps;
} YutWay;

typedef struct
{
  /* Its button, where a step has several diagrams. */
  const char *name;
  /* For screen readers. What everyone needs to know belongs in the step's text. */
  const char *description;
  /* NULL for Classic. */
  const char *rules;
  const char *position;
  /* Either the position after the move to show… */
  const char *after;
  /* …or a way for the piece on this point, perhaps with another beside it, or neither. */
  YutPoint from;
  YutWay way;
  YutWay beside;
} YutDiagram;

typedef struct
{
  YutRouteKind kind;
  YutPoint from;
  YutPoint points[YUT_MAX_ROUTE];
  guint length;
} YutRoute;

/* A diagram, worked out. */
typedef struct
{
  YutRules rules;
  /* Its move's group is the one that travels. Only if is_move is the rest a real move. */
  YutEvent event;
  gboolean is_move;
  YutRoute route;
  YutRoute beside;
} YutScene;

YutRoute yut_route_for_move (YutMove move, const YutRules *rules);
YutScene yut_diagram_work_out (const YutDiagram *diagram);

/* For text in the lessons' own tables, where a mistake is a bug. @rules may be NULL. */
YutRules yut_lesson_read_rules (const char *rules);
YutPosition yut_lesson_read_position (const char *position, const YutRules *rules);
