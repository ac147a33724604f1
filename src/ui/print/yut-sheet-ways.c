/* The part of the printed rules that shows each way round the board. */

#include <glib/gi18n.h>

#include "yut-board-layout.h"
#include "yut-rule-book.h"
#include "yut-sheet.h"

#define SIZE 96
#define CAPTION_WIDTH 112
/* Enough straight pieces for an arc between two points to look round. */
#define SEGMENTS 6

/* These two draw on a board whose sides are 1. */
static void
draw_disc (cairo_t *cr, graphene_point_t centre, double radius, YutInk ink)
{
  yut_sheet_use_ink (cr, ink);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw_route (cairo_t *cr, const YutBoardLayout *board, const YutRoute *route, guint32 turns)
{
  YutPoint from = YUT_START_CORNER;

  for (guint i = 0; i < route->length; from = route->points[i++])
    for (guint segment = 0; segment <= SEGMENTS; segment++)
      {
        graphene_point_t place =
            yut_board_layout_between (board, from, route->points[i], (float) segment / SEGMENTS);

        cairo_line_to (cr, place.x, place.y);
      }
  yut_sheet_use_ink (cr, YUT_INK_GREEN);
  cairo_set_line_width (cr, 0.03);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  for (guint i = 0; i < route->length; i++)
    {
      YutPoint point = route->points[i];
      graphene_point_t centre = board->centres[point];

      /* A ring, so that a stop shows without colour too. */
      if (turns & YUT_AT (point))
        {
          draw_disc (cr, centre, 0.088, YUT_INK_RED);
          draw_disc (cr, centre, 0.066, YUT_INK_WHITE);
          draw_disc (cr, centre, 0.045, YUT_INK_RED);
        }
      else
        draw_disc (cr, centre, board->radii[point] + 0.003,
                   point == YUT_START_CORNER ? YUT_INK_BLACK : YUT_INK_GREEN);
    }
}

static void
draw_way (cairo_t *cr, const YutSetup *setup, const YutDiagram *way, double middle, double y)
{
  static const YutLettering bold = { 10, YUT_INK_GREEN, TRUE, PANGO_ALIGN_CENTER, TRUE };
  static const YutLettering plain = { 8.5, YUT_INK_BLACK, FALSE, PANGO_ALIGN_CENTER, FALSE };
  const YutBoardLayout *board = yut_board_layout_get (setup->shape);
  YutScene scene = yut_diagram_work_out (way, NULL);
  guint length = scene.route.length;
  g_autofree char *steps = g_strdup_printf (ngettext ("%u step", "%u steps", length), length);
  double x = middle - CAPTION_WIDTH / 2.0;

  cairo_save (cr);
  cairo_translate (cr, middle - SIZE / 2.0, y);
  yut_sheet_draw_art (cr, board->art, GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), TRUE);
  cairo_scale (cr, SIZE, SIZE);
  draw_route (cr, board, &scene.route, way->way.turns);
  yut_sheet_draw_special_points (cr, setup, 1, 0.062F);
  cairo_restore (cr);

  y += SIZE;
  y += yut_sheet_write (cr, &bold, steps, x, y, CAPTION_WIDTH);
  yut_sheet_write (cr, &plain, _ (way->name), x, y + 1, CAPTION_WIDTH);
}

void
yut_sheet_draw_ways (cairo_t *cr, const YutSetup *setup, double y)
{
  guint count;
  const YutDiagram *ways = yut_rule_book_get_ways (setup->rules.paths, &count);
  g_autoptr (GPtrArray) open = g_ptr_array_new ();

  /* Nothing can stop on a trap to turn there. */
  for (guint i = 0; i < count; i++)
    if ((ways[i].way.turns & setup->rules.traps) == 0)
      g_ptr_array_add (open, (gpointer) &ways[i]);

  y = yut_sheet_write_heading (cr, _ ("The Ways Round to Start"), y) - 2;
  for (guint i = 0; i < open->len; i++)
    draw_way (cr, setup, open->pdata[i], (i + 0.5) * YUT_SHEET_WIDTH / open->len, y);
}
