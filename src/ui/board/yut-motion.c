#include "yut-motion.h"

#include <adwaita.h>

/* Each takes as long as this many steps. */
#define ARRIVAL 1.2
#define FLIGHT 2.4
#define SINKING 2.2

#define FLIGHT_HEIGHT 0.1
#define HOP_HEIGHT 0.035F
#define SINKING_DEGREES 400
/* The part of its flight in which a piece that has sunk grows back. */
#define SURFACING 0.3

static gboolean
is_in_flight (const YutMotion *self)
{
  return self->progress > self->route.length;
}

static const graphene_point_t *
get_end (const YutMotion *self, const YutBoardLayout *layout)
{
  return &layout->centres[self->route.points[self->route.length - 1]];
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

/* They whirl down out of sight, and come up again on the way to their card. */
static void
draw_fall (const YutMotion *self,
           GtkSnapshot *snapshot,
           const YutPiecePainter *painter,
           const YutBoardLayout *layout,
           float size)
{
  const graphene_point_t *trap = get_end (self, layout);
  guint side = yut_position_side (&self->event.before);
  double time = self->progress - self->route.length;
  double sunk = adw_easing_ease (ADW_EASE_IN_SINE, fmin (time / SINKING, 1));

  if (time > SINKING)
    {
      double part = (time - SINKING) / FLIGHT;

      gtk_snapshot_push_opacity (snapshot, fmin (part / SURFACING, 1));
      draw_between (snapshot, painter, side, self->event.outcome.trapped, trap, self->goal, part,
                    size);
      gtk_snapshot_pop (snapshot);
      return;
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (trap->x * size, trap->y * size));
  gtk_snapshot_rotate (snapshot, (float) (SINKING_DEGREES * sunk));
  yut_pieces_draw (painter, snapshot, side, self->event.outcome.trapped, *graphene_point_zero (),
                   (float) adw_lerp (1, 0.05, sunk));
  gtk_snapshot_restore (snapshot);
}

/* It waits on its card until the others have arrived. With no cards it comes from the start. */
static void
draw_twin (const YutMotion *self,
           GtkSnapshot *snapshot,
           const YutPiecePainter *painter,
           const YutBoardLayout *layout,
           float size)
{
  YutBerth start = { layout->centres[YUT_YARD], painter->width / size / 2 };

  if (self->twin.width > 0 || is_in_flight (self))
    draw_between (snapshot, painter, yut_position_side (&self->event.before), 1,
                  get_end (self, layout), self->twin.width > 0 ? self->twin : start,
                  1 - fmax (self->progress - self->route.length, 0) / FLIGHT, size);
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

  if (event->outcome.trapped > 0)
    draw_fall (self, snapshot, painter, layout, size);
  else if (captures || event->outcome.got_home)
    draw_between (snapshot, painter,
                  captures ? event->outcome.victim : yut_position_side (&event->before),
                  captures ? event->outcome.captured : event->move.group.size,
                  get_end (self, layout), self->goal.width > 0 ? self->goal : off_the_board,
                  (self->progress - self->route.length) / FLIGHT, size);
}

static YutPosition
find_rest_without_twin (const YutEvent *event)
{
  YutPosition rest = event->after;
  YutSide *side = &rest.sides[yut_position_side (&event->before)];
  YutGroup group = { event->move.to, MAX (event->outcome.stacked, event->move.group.size + 1) };

  yut_side_remove (side, group);
  group.size--;
  yut_side_add (side, group);

  return rest;
}

double
yut_motion_get_start (const YutMotion *self)
{
  return self->origin.width > 0 ? -ARRIVAL : 0;
}

double
yut_motion_get_length (const YutMotion *self)
{
  const YutOutcome *outcome = &self->event.outcome;

  return self->route.length + (outcome->trapped > 0 ? SINKING : 0)
         + (outcome->captured > 0 || outcome->twinned || self->goal.width > 0 ? FLIGHT : 0);
}

YutPosition
yut_motion_get_rest (const YutMotion *self)
{
  YutPosition rest = self->event.before;

  if (is_in_flight (self))
    return self->event.outcome.twinned ? find_rest_without_twin (&self->event) : self->event.after;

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

  if (self->event.outcome.twinned)
    draw_twin (self, snapshot, painter, layout, size);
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
