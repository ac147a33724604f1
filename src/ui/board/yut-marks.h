/* What is drawn on a board besides its pieces: routes, rings, step numbers and labels. */

#pragma once

#include <gtk/gtk.h>

#include "yut-board-layout.h"
#include "yut-comparison.h"
#include "yut-diagram.h"

#define YUT_MAX_FAINT_ROUTES 24

typedef enum
{
  /* Another move that is on offer. */
  YUT_FAINT_OFFER,
  /* A move of the last turn. */
  YUT_FAINT_TRAIL,
} YutFaintKind;

typedef struct
{
  YutFaintKind kind;
  guint side;
  YutRoute route;
} YutFaintRoute;

/* In the order in which they are drawn. */
typedef enum
{
  YUT_COMPARED_OTHER,
  YUT_COMPARED_BETTER,
  YUT_COMPARED_REPLY,
  YUT_N_COMPARED,
} YutCompared;

typedef struct
{
  YutRoute routes[YUT_MAX_PLANNED_MOVES];
  guint n_routes;
  char label[64];
  YutPoint label_at;
} YutComparedWay;

typedef struct
{
  /* Whose move it is. */
  guint side;
  YutRoute route;
  YutRoute beside;
  YutFaintRoute faint[YUT_MAX_FAINT_ROUTES];
  guint n_faint;
  /* How many of the route's steps show their number. */
  guint counted;
  /* Of the large points, only the start corner has its name. */
  gboolean is_bare;
  /* The routes show their lengths, and the first is not in the colour of the side to move. */
  gboolean is_diagram;
  /* The pieces that the move captures, shown faintly beside its end once it is made. */
  guint victim;
  guint n_captured;
  /* Sets of points: pieces that can move, where else a move can end, and points to look at. */
  guint32 movable;
  guint32 ends;
  guint32 ringed;
  /* Where the moves on offer end. */
  guint32 offered;
  /* The route is the one that a hint advises. */
  gboolean is_advised;
  char label[128];
  YutPoint label_at;
  /* At the end of the route beside, in place of its length. */
  char beside_label[64];

  YutComparedWay compared[YUT_N_COMPARED];
  /* The side that makes the reply. */
  guint replier;
} YutMarks;

typedef struct
{
  GtkWidget *widget;
  const YutBoardLayout *layout;
  const YutMarks *marks;
  float size;

  /* The points that have pieces on them. */
  guint32 occupied;
  /* Those with a picture of their own: traps, twins and card spaces. */
  guint32 pictured;
  gboolean names_points;
  /* Each point's lettering, kept from one painting to the next for as long as the size is. */
  GskRenderNode **letters;
} YutMarksPainter;

/* Both moves and the reply, for a board that shows the comparison's position. The other move is
 * labelled as the player's own if it @was_played. In yut-comparison-marks.c. */
YutMarks yut_marks_for_comparison (const YutComparison *comparison, gboolean was_played);

void yut_marks_add_faint (YutMarks *marks, YutFaintKind kind, guint side, YutRoute route);

/* Where a faint piece shows that a diagram's piece began, or that a new one would come on.
 * YUT_YARD for nowhere. */
YutPoint yut_marks_find_ghost (const YutMarks *marks);

/* What lies under the pieces, and what lies over them. */
void yut_marks_draw_under (const YutMarksPainter *painter, GtkSnapshot *snapshot);
void yut_marks_draw_over (const YutMarksPainter *painter, GtkSnapshot *snapshot);
