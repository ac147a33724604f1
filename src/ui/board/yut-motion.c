#include "yut-motion.h"

#include <adwaita.h>

/* The flight takes as long as this many steps. */
#define FLIGHT 2.0
#define HOP_HEIGHT 0.035F

static gboolean
is_in_flight (const YutMotion *self)
{
  return self->progress > self->route.length;
}

static void
draw_flight (const YutMotion *self,
             GtkSnapshot *snapshot,
             const YutPiecePainter *painter,
             const YutBoardLayout *layout,
             float size)
{
  double part = (self->progress - self->route.length) / FLIGHT;
  guint victim = 0;
  guint count = yut_event_count_captured (&self->event, &victim);
  graphene_point_t place;

  graphene_point_interpolate (&layout->centres[self->event.move.to.point], &self->yard,
                              adw_easing_ease (ADW_EASE_IN_OUT_SINE, part), &place);
  for (guint i = 0; i < count; i++)
    {
      double spread = part * painter->width * i / 2;

      yut_pieces_draw (
          painter, snapshot, victim, 1,
          GRAPHENE_POINT_INIT (place.x * size + spread, (place.y - 0.1 * sin (G_PI * part)) * size),
          (float) (1 - part / 2));
    }
}

double
yut_motion_get_length (const YutMotion *self)
{
  return self->route.length + (yut_event_count_captured (&self->event, NULL) > 0 ? FLIGHT : 0);
}

YutPosition
yut_motion_get_rest (const YutMotion *self)
{
  YutPosition rest = self->event.before;

  if (is_in_flight (self))
    return self->event.after;

  yut_side_remove (&rest.sides[yut_position_side (&rest)], self->event.move.group);
  return rest;
}

void
yut_motion_draw (const YutMotion *self,
                 GtkSnapshot *snapshot,
                 const YutPiecePainter *painter,
                 const YutBoardLayout *layout,
                 float size)
{
  guint step = MIN ((guint) self->progress, self->route.length - 1);
  double part = self->progress - step;
  float lift = (float) sin (G_PI * part);
  graphene_point_t place;

  if (is_in_flight (self))
    {
      draw_flight (self, snapshot, painter, layout, size);
      return;
    }

  place = yut_board_layout_between (
      layout, step == 0 ? self->route.from : self->route.points[step - 1], self->route.points[step],
      (float) adw_easing_ease (ADW_EASE_IN_OUT_SINE, part));
  yut_pieces_draw (
      painter, snapshot, yut_position_side (&self->event.before), self->event.move.group.size,
      GRAPHENE_POINT_INIT (place.x * size, (place.y - HOP_HEIGHT * lift) * size), 1 + lift / 8);
}
