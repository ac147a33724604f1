#include "yut-win-chart.h"

#include <glib/gi18n.h>

#include "yut-pieces.h"
#include "yut-widgets.h"

/* Room for the cursor at either end. */
#define MARGIN 4.0

typedef struct
{
  YutReview *review;
  double pitch;
  double height;
} Plot;

static Plot
lay_out (YutReview *review, GtkWidget *chart)
{
  guint length = yut_record_get_length (yut_review_get_record (review));

  return (Plot){ review, (gtk_widget_get_width (chart) - 2 * MARGIN) / MAX (length, 1),
                 gtk_widget_get_height (chart) };
}

/* The sides are stacked from the bottom, so this is the top of @side's band. */
static double
top_of (const Plot *plot, guint place, guint side)
{
  double chance = 0;

  for (guint below = 0; below <= side; below++)
    chance += yut_review_get_finding (plot->review, place)->chances.sides[below];

  return plot->height * (1 - chance);
}

static void
draw_band (cairo_t *cr, const Plot *plot, guint side)
{
  guint count = yut_review_count_findings (plot->review);

  cairo_move_to (cr, MARGIN, plot->height + 2);
  for (guint place = 0; place < count; place++)
    cairo_line_to (cr, MARGIN + place * plot->pitch, top_of (plot, place, side));
  cairo_line_to (cr, MARGIN + (count - 1) * plot->pitch, plot->height + 2);

  gdk_cairo_set_source_rgba (cr, yut_side_colour (side));
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

static void
draw_turning_points (cairo_t *cr, const Plot *plot)
{
  guint places[YUT_MAX_TURNING_POINTS];
  guint count = yut_review_list_turning_points (plot->review, places);

  for (guint i = 0; i < count; i++)
    {
      double y = top_of (plot, places[i], 0);

      cairo_new_sub_path (cr);
      cairo_arc (cr, MARGIN + places[i] * plot->pitch, CLAMP (y, MARGIN, plot->height - MARGIN),
                 MARGIN, 0, 2 * G_PI);
    }

  cairo_set_source_rgb (cr, 1, 0.8, 0.2);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer review)
{
  Plot plot = lay_out (review, GTK_WIDGET (area));
  double cursor = MARGIN + yut_review_get_cursor (review) * plot.pitch;

  if (yut_review_count_findings (review) == 0)
    return;

  for (guint side = yut_record_get_setup (yut_review_get_record (review))->n_sides; side-- > 0;)
    draw_band (cr, &plot, side);

  cairo_set_source_rgba (cr, 1, 1, 1, 0.45);
  cairo_rectangle (cr, MARGIN, round (height / 2.0), width - 2 * MARGIN, 1);
  cairo_fill (cr);

  cairo_rectangle (cr, cursor - 1.5, -1, 3, height + 2);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  draw_turning_points (cr, &plot);
}

static void
dragged_cb (GtkGestureDrag *drag, double x, double y, YutReview *review)
{
  Plot plot = lay_out (review, gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (drag)));

  if (gtk_gesture_get_point (GTK_GESTURE (drag),
                             gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)),
                             &x, &y))
    yut_review_go_to (review, (int) lround ((x - MARGIN) / plot.pitch));
}

GtkWidget *
yut_win_chart_new (YutReview *review)
{
  GtkWidget *chart = g_object_new (GTK_TYPE_DRAWING_AREA, "css-name", "winchart", "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  const char *label = _ ("Each side’s chance of winning, from the start of the game to its end");

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chart), draw, g_object_ref (review),
                                  g_object_unref);
  gtk_widget_set_tooltip_text (chart, label);
  yut_widget_set_accessible_label (chart, label);

  g_signal_connect (drag, "drag-begin", G_CALLBACK (dragged_cb), review);
  g_signal_connect (drag, "drag-update", G_CALLBACK (dragged_cb), review);
  gtk_widget_add_controller (chart, GTK_EVENT_CONTROLLER (drag));

  g_signal_connect_object (review, "moved", G_CALLBACK (gtk_widget_queue_draw), chart,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "analysed", G_CALLBACK (gtk_widget_queue_draw), chart,
                           G_CONNECT_SWAPPED);

  return chart;
}
