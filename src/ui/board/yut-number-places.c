#include "yut-number-places.h"

#include <math.h>

#define N_ANGLES 24
#define PIECE_RADIUS 0.05F
#define RING_GAP 0.004F
#define STEP 0.02F
#define MARGIN 0.01F
/* What covering an empty space costs, in distance from the ring. */
#define COVERING_COST 0.07F

typedef struct
{
  const YutBoardLayout *layout;
  /* The points that must stay clear. */
  guint32 kept_clear;
  const graphene_rect_t *taken;
  guint n_taken;
} Board;
static float
measure_gap (const graphene_rect_t *box, const graphene_point_t *centre)
{
  return hypotf (centre->x - CLAMP (centre->x, box->origin.x, box->origin.x + box->size.width),
                 centre->y - CLAMP (centre->y, box->origin.y, box->origin.y + box->size.height));
}

/* Infinite where a number may not go. It must not seem to belong to another ring either. */
static float
find_cost (const Board *board, const graphene_rect_t *box, YutPoint own)
{
  static const graphene_rect_t inside = { { MARGIN, MARGIN }, { 1 - 2 * MARGIN, 1 - 2 * MARGIN } };
  float distance = measure_gap (box, &board->layout->centres[own]);
  float cost = distance;

  if (!graphene_rect_contains_rect (&inside, box))
    return INFINITY;

  for (guint i = 0; i < board->n_taken; i++)
    if (fabsf (box->origin.x - board->taken[i].origin.x) < box->size.width + RING_GAP
        && fabsf (box->origin.y - board->taken[i].origin.y) < box->size.height + RING_GAP)
      return INFINITY;

  for (YutPoint point = 1; point <= YUT_HOME; point++)
    {
      float gap = measure_gap (box, &board->layout->centres[point]);

      if ((board->kept_clear & YUT_AT (point))
          && gap < fmaxf (board->layout->radii[point], PIECE_RADIUS))
        return INFINITY;
      if (point != own && gap < board->layout->radii[point] + STEP)
        cost += COVERING_COST * (1 - gap / (board->layout->radii[point] + STEP));
      if (point != own && (board->kept_clear & YUT_AT (point)) && gap < distance + STEP)
        cost += COVERING_COST;
    }

  return cost;
}

static graphene_rect_t
find_place (const Board *board, YutPoint point, float size)
{
  const graphene_point_t *centre = &board->layout->centres[point];
  float nearest = fmaxf (board->layout->radii[point], PIECE_RADIUS) + RING_GAP + size / 2;
  float inwards =
      point == YUT_CENTRE ? (float) -G_PI_2 : atan2f (0.5F - centre->y, 0.5F - centre->x);
  graphene_rect_t best = GRAPHENE_RECT_INIT (centre->x, centre->y, size, size);
  float least = INFINITY;

  for (guint lap = 0; STEP * (float) lap < fminf (least, 1); lap++)
    for (int i = 0; i < N_ANGLES; i++)
      {
        int turn = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);
        float angle = inwards + (float) (2 * G_PI * turn / N_ANGLES);
        float radius = nearest + STEP * (float) lap;
        graphene_rect_t box =
            GRAPHENE_RECT_INIT (centre->x + radius * cosf (angle) - size / 2,
                                centre->y + radius * sinf (angle) - size / 2, size, size);
        float cost = find_cost (board, &box, point) + STEP * (float) i / N_ANGLES;

        if (cost < least)
          {
            best = box;
            least = cost;
          }
      }

  return best;
}

void
yut_numbers_place (const YutBoardLayout *layout,
                   const YutPoint *ends,
                   guint count,
                   guint32 occupied,
                   float size,
                   graphene_rect_t *places)
{
  Board board = { layout, occupied, places, 0 };

  for (guint i = 0; i < count; i++)
    board.kept_clear |= YUT_AT (ends[i]);
  for (; board.n_taken < count; board.n_taken++)
    places[board.n_taken] = find_place (&board, ends[board.n_taken], size);
}
