#include "yut-label-places.h"

#include "yut-diagram.h"

#define DIRECTIONS 16
#define RINGS 3

/* Of the board's width. */
#define GAP 0.062F
#define MARGIN 0.015F
#define POINT_MARGIN 0.012F

/* For covering a pixel, against 1 for an empty point's. */
#define IMPORTANT_COST 10
#define LABEL_COST 40

static float
overlap (const graphene_rect_t *a, const graphene_rect_t *b)
{
  float width = fminf (a->origin.x + a->size.width, b->origin.x + b->size.width)
                - fmaxf (a->origin.x, b->origin.x);
  float height = fminf (a->origin.y + a->size.height, b->origin.y + b->size.height)
                 - fmaxf (a->origin.y, b->origin.y);

  return width > 0 && height > 0 ? width * height : 0;
}

static float
cost_of (const YutLabelPlaces *self, const graphene_rect_t *box)
{
  float cost = 0;

  for (guint i = 0; i < self->n_taken; i++)
    cost += LABEL_COST * overlap (box, &self->taken[i]);

  for (YutPoint point = 1; point <= YUT_HOME; point++)
    {
      const graphene_point_t *centre = &self->layout->centres[point];
      float radius = (self->layout->radii[point] + POINT_MARGIN) * self->size;

      cost += ((self->important & YUT_AT (point)) ? IMPORTANT_COST : 1.0F)
              * overlap (box, &GRAPHENE_RECT_INIT (centre->x * self->size - radius,
                                                   centre->y * self->size - radius, 2 * radius,
                                                   2 * radius));
    }

  return cost;
}

void
yut_label_places_take (YutLabelPlaces *self, const graphene_rect_t *box)
{
  if (self->n_taken < YUT_MAX_LABELS)
    self->taken[self->n_taken++] = *box;
}

graphene_rect_t
yut_label_places_find (YutLabelPlaces *self, graphene_size_t extent, YutPoint point)
{
  const graphene_point_t *anchor = &self->layout->centres[point];
  float gap = self->size * GAP;
  float margin = self->size * MARGIN;
  graphene_rect_t best = { 0 };
  float lowest = G_MAXFLOAT;

  for (int ring = 1; ring <= RINGS; ring++)
    for (int i = 0; i < DIRECTIONS; i++)
      {
        float angle = 2 * (float) G_PI * (float) i / DIRECTIONS;
        float reach = (float) ring * gap;
        float x =
            anchor->x * self->size + sinf (angle) * (reach + extent.width / 2) - extent.width / 2;
        float y =
            anchor->y * self->size + cosf (angle) * (reach + extent.height / 2) - extent.height / 2;
        graphene_rect_t box =
            GRAPHENE_RECT_INIT (fmaxf (margin, fminf (x, self->size - margin - extent.width)),
                                fmaxf (margin, fminf (y, self->size - margin - extent.height)),
                                extent.width, extent.height);
        float cost = cost_of (self, &box) + reach * reach / 3;

        if (cost < lowest)
          {
            lowest = cost;
            best = box;
          }
      }

  yut_label_places_take (self, &best);

  return best;
}
