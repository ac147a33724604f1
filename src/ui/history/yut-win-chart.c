#include "yut-win-chart.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "yut-bindings.h"
#include "yut-pieces.h"
#include "yut-review.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* Room for the cursor at either end. */
#define MARGIN 4.0
/* Room for the scale, on the right. */
#define GUTTER 34.0
#define TEXT_SIZE 11

struct _YutWinChart
{
  GtkDrawingArea parent_instance;

  YutReview *review;
};

G_DEFINE_FINAL_TYPE (YutWinChart, yut_win_chart, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_REVIEW = 1
};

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

  return (Plot){ review, (gtk_widget_get_width (chart) - 2 * MARGIN - GUTTER) / MAX (length, 1),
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
  /* No finer than the pixels, however long the game. */
  guint stride = (guint) fmax (1 / plot->pitch, 1);

  cairo_move_to (cr, MARGIN, plot->height + 2);
  for (guint place = 0; place < count - 1; place += stride)
    cairo_line_to (cr, MARGIN + place * plot->pitch, top_of (plot, place, side));
  cairo_line_to (cr, MARGIN + (count - 1) * plot->pitch, top_of (plot, count - 1, side));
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

/* The text's middle is at @y, or as near as fits. */
static void
draw_text (cairo_t *cr, GtkWidget *chart, const char *text, double x, double y)
{
  g_autoptr (PangoLayout) layout = yut_pieces_layout_text (chart, text, TEXT_SIZE);
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, x,
                 round (CLAMP (y - height / 2.0, 0, gtk_widget_get_height (chart) - height)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_labels (cairo_t *cr, const Plot *plot, GtkWidget *chart)
{
  const YutSetup *setup = yut_record_get_setup (yut_review_get_record (plot->review));
  double bottom = plot->height;
  GdkRGBA ink;

  cairo_set_source_rgb (cr, 1, 1, 1);
  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *name = yut_words_side (setup, side);
      double top = top_of (plot, 0, side);

      draw_text (cr, chart, name, 2 * MARGIN, (top + bottom) / 2);
      bottom = top;
    }

  gtk_style_context_get_color (gtk_widget_get_style_context (chart), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  for (guint half = 0; half <= 2; half++)
    {
      g_autofree char *percent = yut_words_whole_percent (half / 2.0);

      draw_text (cr, chart, percent, gtk_widget_get_width (chart) - GUTTER,
                 plot->height * (1 - half / 2.0));
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  YutReview *review = YUT_WIN_CHART (area)->review;
  Plot plot = lay_out (review, GTK_WIDGET (area));
  double cursor = MARGIN + yut_review_get_cursor (review) * plot.pitch;

  if (yut_review_count_findings (review) == 0)
    return;

  for (guint side = yut_record_get_setup (yut_review_get_record (review))->n_sides; side-- > 0;)
    draw_band (cr, &plot, side);

  cairo_set_source_rgba (cr, 1, 1, 1, 0.45);
  cairo_rectangle (cr, MARGIN, round (height / 2.0), width - 2 * MARGIN - GUTTER, 1);
  cairo_fill (cr);

  cairo_rectangle (cr, cursor - 1.5, -1, 3, height + 2);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  draw_turning_points (cr, &plot);
  draw_labels (cr, &plot, GTK_WIDGET (area));
}

static void
dragged_cb (YutWinChart *self, double x, double y, GtkGesture *drag)
{
  Plot plot = lay_out (self->review, GTK_WIDGET (self));

  if (gtk_gesture_get_point (
          drag, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)), &x, &y))
    yut_review_go_to (self->review, (int) lround ((x - MARGIN) / plot.pitch));
}

static void
redraw (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  gtk_widget_queue_draw (widget);
}

static void
yut_win_chart_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, YUT_WIN_CHART (object)->review);
}

static void
yut_win_chart_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (g_set_object (&YUT_WIN_CHART (object)->review, g_value_get_object (value)))
    g_object_notify_by_pspec (object, pspec);
}

static void
yut_win_chart_dispose (GObject *object)
{
  g_clear_object (&YUT_WIN_CHART (object)->review);

  G_OBJECT_CLASS (yut_win_chart_parent_class)->dispose (object);
}

static void
yut_win_chart_class_init (YutWinChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = yut_win_chart_get_property;
  object_class->set_property = yut_win_chart_set_property;
  object_class->dispose = yut_win_chart_dispose;
  g_object_class_install_property (
      object_class, PROP_REVIEW,
      g_param_spec_object ("review", NULL, NULL, YUT_TYPE_REVIEW, YUT_PARAM_READWRITE));

  gtk_widget_class_set_css_name (widget_class, "winchart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
yut_win_chart_init (YutWinChart *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  const char *label = _ ("Each side’s chance of winning, from the start of the game to its end");

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), label);
  yut_widget_set_accessible_label (GTK_WIDGET (self), label);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  yut_follow (self, self, "review.cursor", redraw, NULL);
  yut_follow (self, self, "review.progress", redraw, NULL);
}
