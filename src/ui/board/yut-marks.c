#include "yut-marks.h"

#include <glib/gi18n.h>

#include "yut-label-places.h"
#include "yut-pieces.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define PIECE_RADIUS 0.047F
#define PICTURE_RADIUS 0.052F
#define LINE_SEGMENTS 8
#define BESIDE_RADIUS 0.035F
/* Words on a smaller board could not be read. */
#define SMALLEST_LETTERED_BOARD 170

static const GdkRGBA route_green = { 0.13F, 0.46F, 0.31F, 1 };
static const GdkRGBA route_amber = { 0.58F, 0.38F, 0, 1 };
static const GdkRGBA route_rust = { 0.72F, 0.25F, 0.15F, 1 };
static const GdkRGBA gold = { 1, 0.72F, 0.08F, 0.85F };
static const GdkRGBA ink = { 0.2F, 0.15F, 0.11F, 1 };
static const GdkRGBA white = { 1, 0.99F, 0.96F, 1 };

static const GdkRGBA *
main_colour (const YutMarksPainter *painter)
{
  if (!painter->marks->is_diagram && !painter->marks->is_advised)
    return yut_side_colour (painter->marks->side);

  return painter->marks->route.kind == YUT_ROUTE_LONG ? &route_amber : &route_green;
}

static const GdkRGBA *
beside_colour (const YutMarksPainter *painter)
{
  return main_colour (painter) == &route_amber ? &route_green : &route_amber;
}

static graphene_point_t
centre_of (const YutMarksPainter *painter, YutPoint point)
{
  const graphene_point_t *centre = &painter->layout->centres[point];

  return GRAPHENE_POINT_INIT (centre->x * painter->size, centre->y * painter->size);
}

static guint32
points_of (const YutRoute *route, guint count)
{
  guint32 points = 0;

  for (guint i = 0; i < count; i++)
    points |= YUT_AT (route->points[i]);

  return points;
}

/* Lines stop at the rims of the points, which leaves the points' own letters clear. */
static void
trace_route (cairo_t *cr, const YutBoardLayout *layout, const YutRoute *route)
{
  YutPoint from = route->from;

  for (guint i = 0; i < route->length; from = route->points[i++])
    {
      YutPoint to = route->points[i];
      float length =
          graphene_point_distance (&layout->centres[from], &layout->centres[to], NULL, NULL);
      float first;
      float last;

      /* Back-do can take a new piece home by the corner that it starts from. */
      if (length == 0)
        continue;

      first = layout->radii[from] / length;
      last = 1 - layout->radii[to] / length;
      cairo_new_sub_path (cr);
      for (int part = 0; part <= LINE_SEGMENTS; part++)
        {
          graphene_point_t place = yut_board_layout_between (
              layout, from, to, first + (last - first) * (float) part / LINE_SEGMENTS);

          cairo_line_to (cr, place.x, place.y);
        }
    }
}

static void
trace_rings (cairo_t *cr, const YutMarksPainter *painter, guint32 points, float gap)
{
  for (YutPoint point = 1; point <= YUT_HOME; point++)
    if (points & YUT_AT (point))
      {
        const graphene_point_t *centre = &painter->layout->centres[point];
        float radius = MAX (painter->layout->radii[point],
                            (painter->pictured & YUT_AT (point))   ? PICTURE_RADIUS
                            : (painter->occupied & YUT_AT (point)) ? PIECE_RADIUS
                                                                   : 0);

        cairo_new_sub_path (cr);
        cairo_arc (cr, centre->x, centre->y, radius + (point == YUT_HOME ? 0 : gap), 0, 2 * G_PI);
      }
}

static void
stroke (cairo_t *cr, const GdkRGBA *colour, double width, double dash_gap)
{
  const double dashes[] = { 0.002, dash_gap };

  gdk_cairo_set_source_rgba (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, dash_gap > 0 ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, dashes, dash_gap > 0 ? 2 : 0, 0);
  cairo_stroke (cr);
}

static void
draw_faint (cairo_t *cr, const YutMarksPainter *painter, const YutFaintRoute *faint)
{
  static const struct
  {
    float alpha;
    double width;
    double dash_gap;
    double ring_width;

  } styles[] = {
    [YUT_FAINT_OFFER] = { 0.5F, 0.011, 0, 0 },
    [YUT_FAINT_TRAIL] = { 0.24F, 0.03, 0, 0.016 },
  };
  const YutRoute *route = &faint->route;
  GdkRGBA colour = *yut_side_colour (faint->side);

  colour.alpha = styles[faint->kind].alpha;
  trace_route (cr, painter->layout, route);
  stroke (cr, &colour, styles[faint->kind].width, styles[faint->kind].dash_gap);
  trace_rings (cr, painter, YUT_AT (route->points[route->length - 1]), 0.013F);
  stroke (cr, &colour, styles[faint->kind].ring_width, styles[faint->kind].dash_gap);
}

static const GdkRGBA *
compared_colour (const YutMarks *marks, YutCompared which)
{
  if (which == YUT_COMPARED_REPLY)
    return yut_side_colour (marks->replier);

  return which == YUT_COMPARED_BETTER ? &route_green : &route_rust;
}

/* Each is narrower than the one under it, so that a shared stretch shows them all. */
static void
draw_compared (cairo_t *cr, const YutMarksPainter *painter, YutCompared which)
{
  static const struct
  {
    double width;
    double dash_gap;
    float ring_gap;

  } styles[YUT_N_COMPARED] = {
    [YUT_COMPARED_OTHER] = { 0.022, 0, 0.02F },
    [YUT_COMPARED_BETTER] = { 0.014, 0, 0.011F },
    [YUT_COMPARED_REPLY] = { 0.015, 0.021, 0 },
  };
  const YutComparedWay *way = &painter->marks->compared[which];
  const GdkRGBA *colour = compared_colour (painter->marks, which);

  for (const YutRoute *route = way->routes; route < way->routes + way->n_routes; route++)
    {
      trace_route (cr, painter->layout, route);
      stroke (cr, colour, styles[which].width, styles[which].dash_gap);
      if (which != YUT_COMPARED_REPLY)
        trace_rings (cr, painter, YUT_AT (route->points[route->length - 1]),
                     styles[which].ring_gap);
      stroke (cr, colour, 0.01, 0);
    }
}

static guint32
points_compared (const YutMarks *marks)
{
  guint32 points = 0;

  for (const YutComparedWay *way = marks->compared; way < marks->compared + YUT_N_COMPARED; way++)
    for (guint i = 0; i < way->n_routes; i++)
      points |= points_of (&way->routes[i], way->routes[i].length);

  return points;
}

static void
draw_lines (const YutMarksPainter *painter, GtkSnapshot *snapshot)
{
  const YutMarks *marks = painter->marks;
  guint32 end = marks->route.length > 0 ? YUT_AT (marks->route.points[marks->route.length - 1]) : 0;
  cairo_t *cr;

  if ((end | marks->movable | marks->ends | marks->offered | marks->ringed | marks->n_faint
       | points_compared (marks))
      == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, painter->size, painter->size));
  cairo_scale (cr, painter->size, painter->size);

  for (guint i = 0; i < marks->n_faint; i++)
    draw_faint (cr, painter, &marks->faint[i]);
  trace_route (cr, painter->layout, &marks->beside);
  stroke (cr, beside_colour (painter), 0.015, 0.021);
  trace_rings (cr, painter, marks->movable, 0.004F);
  stroke (cr, &gold, 0.022, 0);
  trace_rings (cr, painter, marks->offered & ~end, 0.013F);
  stroke (cr, yut_side_colour (marks->side), 0.009, 0);
  trace_route (cr, painter->layout, &marks->route);
  stroke (cr, main_colour (painter), 0.018, 0);
  trace_rings (cr, painter, points_of (&marks->route, marks->route.length), 0);
  stroke (cr, main_colour (painter), 0.007, 0);
  trace_rings (cr, painter, marks->ends & ~end, 0.013F);
  stroke (cr, main_colour (painter), 0.004, 0);
  trace_rings (cr, painter, marks->ringed | (marks->is_diagram ? 0 : end), 0.014F);
  stroke (cr, main_colour (painter), 0.012, 0);
  for (YutCompared which = 0; which < YUT_N_COMPARED; which++)
    draw_compared (cr, painter, which);

  cairo_destroy (cr);
}

static graphene_rect_t
box_round (PangoLayout *layout, graphene_point_t centre)
{
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  return GRAPHENE_RECT_INIT (roundf (centre.x - (float) width / 2),
                             roundf (centre.y - (float) height / 2), width, height);
}

static void
draw_text (GtkSnapshot *snapshot,
           PangoLayout *layout,
           graphene_point_t centre,
           const GdkRGBA *colour)
{
  graphene_rect_t box = box_round (layout, centre);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &box.origin);
  gtk_snapshot_append_layout (snapshot, layout, colour);
  gtk_snapshot_restore (snapshot);
}

static const char *
lettering (const YutMarksPainter *painter, YutPoint point)
{
  if (painter->names_points)
    return yut_words_point_name (point);
  if (painter->pictured & YUT_AT (point))
    return NULL;

  switch (point)
    {
    case YUT_START_CORNER:
      /* Translators: one short word, on the corner where pieces start. */
      return C_ ("board", "Start");
    case YUT_FIRST_CORNER:
      /* Translators: on the large points. Use their traditional names if readers know them. */
      return C_ ("board", "1st\ncorner");
    case YUT_SECOND_CORNER:
      return C_ ("board", "2nd\ncorner");
    case YUT_THIRD_CORNER:
      return C_ ("board", "3rd\ncorner");
    case YUT_CENTRE:
      return C_ ("board", "Centre");
    default:
      return NULL;
    }
}

static GskRenderNode *
letter_point (const YutMarksPainter *painter, YutPoint point, const char *text)
{
  float room = painter->layout->radii[point] * painter->size * 1.6F;
  float size = MAX (painter->size * 0.024F, 9);
  g_autoptr (PangoLayout) layout = yut_pieces_layout_text (painter->widget, text, size);
  float width = box_round (layout, centre_of (painter, point)).size.width;
  graphene_point_t centre = centre_of (painter, point);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  if (width > room)
    {
      g_object_unref (layout);
      layout = yut_pieces_layout_text (painter->widget, text, size * room / width);
    }

  /* On a plate at its foot, so that the picture and the name can both be read. */
  if (painter->pictured & YUT_AT (point))
    {
      graphene_rect_t box;

      centre.y += PIECE_RADIUS * painter->size;
      box = box_round (layout, centre);
      yut_snapshot_append_pill (snapshot, graphene_rect_inset (&box, -size / 3, 0), &white);
    }
  draw_text (snapshot, layout, centre, point == YUT_START_CORNER ? &white : &ink);

  return gtk_snapshot_free_to_node (snapshot);
}

static void
draw_lettering (const YutMarksPainter *painter, GtkSnapshot *snapshot)
{
  guint32 covered = painter->occupied | YUT_AT (yut_marks_find_ghost (painter->marks))
                    | points_of (&painter->marks->route, painter->marks->counted);

  if (painter->marks->is_bare && !painter->names_points)
    covered |= ~YUT_AT (YUT_START_CORNER);

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    {
      const char *text = painter->letters[point] == NULL ? lettering (painter, point) : NULL;

      if (text != NULL)
        painter->letters[point] = letter_point (painter, point, text);
      if (painter->letters[point] != NULL && !(covered & YUT_AT (point)))
        gtk_snapshot_append_node (snapshot, painter->letters[point]);
    }
}

static void
draw_numbers (const YutMarksPainter *painter, GtkSnapshot *snapshot)
{
  float radius = MAX (painter->size * 0.029F, 8);

  for (guint i = 0; i < painter->marks->counted; i++)
    {
      YutPoint point = painter->marks->route.points[i];
      graphene_point_t centre = centre_of (painter, point);
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      g_autoptr (PangoLayout) layout =
          yut_pieces_layout_text (painter->widget, number, radius * 1.15F);

      /* Beside a piece, not on it, where it would pass for a stack's count. */
      if (painter->occupied & YUT_AT (point))
        centre = yut_board_layout_beside (painter->layout, point, -1, painter->size);
      yut_snapshot_append_pill (
          snapshot,
          &GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
          main_colour (painter));
      draw_text (snapshot, layout, centre, &white);
    }
}

static YutLabelPlaces
find_places (const YutMarksPainter *painter)
{
  const YutMarks *marks = painter->marks;
  YutLabelPlaces places = {
    .layout = painter->layout,
    .size = painter->size,
    .important = painter->occupied | painter->pictured | marks->ends | marks->ringed
                 | YUT_AT (marks->label_at) | YUT_AT (marks->route.from)
                 | points_of (&marks->route, marks->route.length)
                 | points_of (&marks->beside, marks->beside.length) | points_compared (marks),
  };

  /* A step's number, or a captured piece, stands beside the end. */
  for (int hand = -1; hand <= 1 && marks->counted > 0; hand += 2)
    {
      graphene_point_t spot =
          yut_board_layout_beside (painter->layout, marks->label_at, hand, painter->size);
      float radius = BESIDE_RADIUS * painter->size;

      yut_label_places_take (
          &places, &GRAPHENE_RECT_INIT (spot.x - radius, spot.y - radius, 2 * radius, 2 * radius));
    }

  return places;
}

static void
draw_label (const YutMarksPainter *painter,
            GtkSnapshot *snapshot,
            const char *text,
            YutPoint point,
            const GdkRGBA *colour,
            YutLabelPlaces *places)
{
  float size = MAX (painter->size * 0.028F, 12);
  g_autoptr (PangoLayout) layout = yut_pieces_layout_text (painter->widget, text, size);
  graphene_size_t extent = box_round (layout, *graphene_point_zero ()).size;
  graphene_rect_t box = yut_label_places_find (
      places, GRAPHENE_SIZE_INIT (extent.width + 1.3 * size, 1.75 * size), point);
  graphene_point_t centre;

  graphene_rect_get_center (&box, &centre);
  yut_snapshot_append_pill (snapshot, &box, colour);
  draw_text (snapshot, layout, centre, &white);
}

/* The middle of the stretch that @route does not share with @other. */
static YutPoint
own_middle (const YutRoute *route, const YutRoute *other)
{
  guint32 shared = points_of (other, other->length);
  guint own = 0;

  while (own < route->length && !(shared & YUT_AT (route->points[own])))
    own++;

  return route->points[own / 3];
}

void
yut_marks_add_faint (YutMarks *marks, YutFaintKind kind, guint side, YutRoute route)
{
  if (marks->n_faint < YUT_MAX_FAINT_ROUTES)
    marks->faint[marks->n_faint++] = (YutFaintRoute){ kind, side, route };
}

YutPoint
yut_marks_find_ghost (const YutMarks *marks)
{
  if (marks->route.length == 0)
    return YUT_YARD;
  if (marks->is_diagram)
    return marks->route.from;

  return marks->route.from == YUT_YARD ? marks->route.points[marks->route.length - 1] : YUT_YARD;
}

void
yut_marks_draw_under (const YutMarksPainter *painter, GtkSnapshot *snapshot)
{
  draw_lines (painter, snapshot);
  if (painter->size >= SMALLEST_LETTERED_BOARD)
    draw_lettering (painter, snapshot);
}

void
yut_marks_draw_over (const YutMarksPainter *painter, GtkSnapshot *snapshot)
{
  const YutMarks *marks = painter->marks;
  YutLabelPlaces places = find_places (painter);

  if (painter->size < SMALLEST_LETTERED_BOARD)
    return;

  draw_numbers (painter, snapshot);
  for (YutCompared which = 0; which < YUT_N_COMPARED; which++)
    if (marks->compared[which].label[0] != '\0')
      draw_label (painter, snapshot, marks->compared[which].label, marks->compared[which].label_at,
                  compared_colour (marks, which), &places);

  if (marks->label[0] != '\0')
    draw_label (painter, snapshot, marks->label, marks->label_at, main_colour (painter), &places);
  else if (marks->is_diagram && marks->route.length > 0)
    {
      g_autofree char *length = yut_words_route (&marks->route);

      draw_label (painter, snapshot, length, own_middle (&marks->route, &marks->beside),
                  main_colour (painter), &places);
    }

  if (marks->beside_label[0] != '\0')
    draw_label (painter, snapshot, marks->beside_label,
                marks->beside.points[marks->beside.length - 1], beside_colour (painter), &places);
  else if (marks->beside.length > 0)
    {
      g_autofree char *length = yut_words_route (&marks->beside);

      draw_label (painter, snapshot, length, own_middle (&marks->beside, &marks->route),
                  beside_colour (painter), &places);
    }
}
