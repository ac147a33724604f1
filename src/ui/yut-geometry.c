#include "yut-geometry.h"

#include "yut-art.h"

/* librsvg is exact only to a fraction of a unit. */
#define UNITS 1000

#define ASIDE 0.078F

static void
measure (YutGeometry *self)
{
  RsvgHandle *handle = yut_art_load (self->art);

  for (guint point = 1; point <= YUT_HOME; point++)
    {
      g_autofree char *id = g_strdup_printf ("#point-%u", point);
      g_autoptr (GError) error = NULL;
      RsvgRectangle ink;
      RsvgRectangle box;

      if (!rsvg_handle_get_geometry_for_layer (handle, id, &(RsvgRectangle){ 0, 0, UNITS, UNITS },
                                               &ink, &box, &error))
        g_error ("%s has no %s: %s", self->art, id, error->message);
      self->centres[point] =
          GRAPHENE_POINT_INIT ((box.x + box.width / 2) / UNITS, (box.y + box.height / 2) / UNITS);
      self->radii[point] = (float) box.width / 2 / UNITS;
    }

  self->centres[YUT_YARD] = self->centres[YUT_START_CORNER];
  self->radii[YUT_YARD] = self->radii[YUT_START_CORNER];
  self->is_round = rsvg_handle_has_sub (handle, "#round-track");
  g_object_unref (handle);
}

const YutGeometry *
yut_geometry_get (YutShape shape)
{
  static YutGeometry boards[YUT_N_SHAPES] = {
    [YUT_SHAPE_SQUARE] = { .art = "board-square" },
    [YUT_SHAPE_ROUND] = { .art = "board-round" },
  };

  if (boards[shape].radii[YUT_YARD] == 0)
    measure (&boards[shape]);

  return &boards[shape];
}

graphene_point_t
yut_geometry_between (const YutGeometry *self, YutPoint from, YutPoint to, float fraction)
{
  const graphene_point_t *middle = &self->centres[YUT_CENTRE];
  graphene_point_t place;

  graphene_point_interpolate (&self->centres[from], &self->centres[to], fraction, &place);
  if (self->is_round && from <= YUT_START_CORNER && to <= YUT_START_CORNER)
    {
      float outwards = graphene_point_distance (middle, &self->centres[from], NULL, NULL)
                       / graphene_point_distance (middle, &place, NULL, NULL);

      place = GRAPHENE_POINT_INIT (middle->x + (place.x - middle->x) * outwards,
                                   middle->y + (place.y - middle->y) * outwards);
    }

  return place;
}

graphene_point_t
yut_geometry_beside (const YutGeometry *self, YutPoint point, int hand, float size)
{
  const graphene_point_t *centre = &self->centres[point];
  const graphene_point_t *middle = &self->centres[YUT_CENTRE];
  float angle = point == YUT_CENTRE ? (float) G_PI / 8
                                    : atan2f (middle->y - centre->y, middle->x - centre->x);

  /* From the ring there is room inwards; from an inner point, across its line. */
  angle += (float) hand * (point > YUT_START_CORNER ? (float) G_PI / 2 : 0.6F);

  return GRAPHENE_POINT_INIT ((centre->x + ASIDE * cosf (angle)) * size,
                              (centre->y + ASIDE * sinf (angle)) * size);
}
