/* A diagram is written as a position and a way to go; the engine finds the points and counts them.
 */

#pragma once

#include "yut-event.h"
#include "yut-route.h"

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
  /* See yut_lesson_apply_rules(). */
  const char *rules;
  const char *position;
  /* Either the position after the move to show… */
  const char *after;
  /* …or a way for the piece on this point, perhaps with another beside it, or neither. */
  YutPoint from;
  YutWay way;
  YutWay beside;
} YutDiagram;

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

/* @base is NULL for Classic. */
YutScene yut_diagram_work_out (const YutDiagram *diagram, const YutRules *base);

/* For text in the lessons' own tables, where a mistake is a bug. @rules may be NULL. */
YutRules yut_lesson_read_rules (const char *rules);
YutPosition yut_lesson_read_position (const char *position, const YutRules *rules);

/* @text is NULL for @base itself, “+option=value,…” for changes to it, or else whole rules. */
YutRules yut_lesson_apply_rules (const char *text, const YutRules *base);

/* Whether @position has its pieces where @text says, whatever is due next. */
gboolean yut_lesson_has_pieces (const YutPosition *position, const char *text);
/* The move after which it has. */
gboolean yut_lesson_find_move (const YutPosition *position,
                               const YutRules *rules,
                               const char *text,
                               YutMove *move);
