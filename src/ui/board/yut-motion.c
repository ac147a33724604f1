#include "yut-motion.h"

#include <adwaita.h>

/* Each takes as long as this many steps. */
#define ARRIVAL 1.2
#define FLIGHT 2.4

#define FLIGHT_HEIGHT 0.1
#define HOP_HEIGHT 0.035F

static gboolean
is_in_flight (const YutMotion *self)
{
  return self->progress > self->route.length;
}

/* @part goes from 0 at @point to 1 at @berth. */
static void
draw_between (GtkSnapshot *snapshot,
              const YutPiecePainter *painter,
              guint side,
              guint count,
              const graphene_point_t *point,
              YutBerth berth,
              double part,
              float size)
{
  double eased = adw_easing_ease (ADW_EASE_IN_OUT_SINE, part);
  double scale = adw_lerp (1, berth.width * size / painter->width, eased);
  graphene_point_t place;

  graphene_point_interpolate (point, &berth.centre, eased, &place);
  for (guint i = 0; i < count; i++)
    yut_pieces_draw (painter, snapshot, side, 1,
                     GRAPHENE_POINT_INIT (
                         place.x * size + eased * scale * painter->width * i,
                         (place.y - FLIGHT_HEIGHT * sin (G_PI * part) * (i + 1) / count) * size),
                     (float) scale);
}

static void
draw_flight (const YutMotion *self,
             GtkSnapshot *snapshot,
             const YutPiecePainter *painter,
             const YutBoardLayout *layout,
             float size)
{
  const YutEvent *event = &self->event;
  gboolean captures = event->outcome.captured > 0;
  YutBerth off_the_board = { layout->centres[YUT_HOME], painter->width / size / 2 };

  draw_between (snapshot, painter,
                captures ? event->outcome.victim : yut_position_side (&event->before),
                captures ? event->outcome.captured : event->move.group.size,
                &layout->centres[self->route.points[self->route.length - 1]],
                self->goal.width > 0 ? self->goal : off_the_board,
                (self->progress - self->route.length) / FLIGHT, size);
}

double
yut_motion_get_start (const YutMotion *self)
{
  return self->origin.width > 0 ? -ARRIVAL : 0;
}

double
yut_motion_get_length (const YutMotion *self)
{
  return self->route.length
         + (self->event.outcome.captured > 0 || self->goal.width > 0 ? FLIGHT : 0);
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
  guint step = MIN ((guint) fmax (self->progress, 0), self->route.length - 1);
  double part = self->progress - step;
  float lift = (float) sin (G_PI * part);
  graphene_point_t place;

  if (self->progress < 0)
    {
      draw_between (snapshot, painter, yut_position_side (&self->event.before), 1,
                    &layout->centres[YUT_YARD], self->origin, -self->progress / ARRIVAL, size);
      return;
    }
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
