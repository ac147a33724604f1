#include "yut-board-layout.h"

#include "yut-art-render.h"

/* The side of a board's viewBox. */
#define UNITS 1000
#define POINT_ID "point-"

#define ASIDE 0.078F

static void
read_element (GMarkupParseContext *context,
              const char *element,
              const char **names,
              const char **values,
              gpointer data,
              GError **error)
{
  YutBoardLayout *self = data;
  graphene_point_t centre = { 0 };
  guint64 point = YUT_YARD;
  float radius = 0;

  for (guint i = 0; names[i] != NULL; i++)
    {
      float number = (float) g_ascii_strtod (values[i], NULL) / UNITS;

      if (g_str_equal (names[i], "cx"))
        centre.x = number;
      else if (g_str_equal (names[i], "cy"))
        centre.y = number;
      else if (g_str_equal (names[i], "r"))
        radius = number;
      else if (g_str_equal (names[i], "id") && g_str_has_prefix (values[i], POINT_ID))
        g_ascii_string_to_unsigned (values[i] + strlen (POINT_ID), 10, 1, YUT_HOME, &point, NULL);
      else if (g_str_equal (names[i], "id") && g_str_equal (values[i], "round-track"))
        self->is_round = TRUE;
    }

  self->centres[point] = centre;
  self->radii[point] = radius;
}

/* From the circles' own attributes, since librsvg would have to draw the board to say. */
static void
measure (YutBoardLayout *self)
{
  static const GMarkupParser parser = { .start_element = read_element };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, self, NULL);
  g_autoptr (GBytes) svg = yut_art_read (self->art);
  g_autoptr (GError) error = NULL;

  if (!g_markup_parse_context_parse (context, g_bytes_get_data (svg, NULL),
                                     (gssize) g_bytes_get_size (svg), &error))
    g_error ("%s is broken: %s", self->art, error->message);
  for (guint point = 1; point <= YUT_HOME; point++)
    if (self->radii[point] == 0)
      g_error ("%s has no circle " POINT_ID "%u", self->art, point);

  self->centres[YUT_YARD] = self->centres[YUT_START_CORNER];
  self->radii[YUT_YARD] = self->radii[YUT_START_CORNER];
}

const YutBoardLayout *
yut_board_layout_get (YutShape shape)
{
  static YutBoardLayout boards[YUT_N_SHAPES] = {
    [YUT_SHAPE_SQUARE] = { .art = "board-square" },
    [YUT_SHAPE_ROUND] = { .art = "board-round" },
  };

  if (boards[shape].radii[YUT_YARD] == 0)
    measure (&boards[shape]);

  return &boards[shape];
}

graphene_point_t
yut_board_layout_between (const YutBoardLayout *self, YutPoint from, YutPoint to, float fraction)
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
yut_board_layout_beside (const YutBoardLayout *self, YutPoint point, int hand, float size)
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
