#include "yut-odds-chart.h"

#include <glib/gi18n.h>

#include "yut-values.h"
#include "yut-widgets.h"
#include "yut-words.h"

typedef struct
{
  GtkWidget *box;
  GtkWidget *bar;
  GtkWidget *share_label;
  GtkWidget *odds_label;
  /* As parts of the chart's height. */
  double share;
  double odds;
} Column;

struct _YutOddsChart
{
  GtkBox parent_instance;

  Column columns[YUT_N_THROWS];
};

G_DEFINE_FINAL_TYPE (YutOddsChart, yut_odds_chart, GTK_TYPE_BOX)

enum
{
  PROP_FREQUENCIES = 1
};

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Column *column = data;
  GdkRGBA ink;

  /* A pale bar stands where the real one is heading, so the chart has a shape before any throw. */
  cairo_set_source_rgba (cr, 0.78, 0.55, 0.25, 0.2);
  cairo_rectangle (cr, width * 0.18, height * (1 - column->odds), width * 0.64,
                   height * column->odds);
  cairo_fill (cr);

  cairo_set_source_rgb (cr, 0.78, 0.55, 0.25);
  cairo_rectangle (cr, width * 0.18, height * (1 - column->share), width * 0.64,
                   height * column->share);
  cairo_fill (cr);

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_rectangle (cr, width * 0.06, round (height * (1 - column->odds)) - 1, width * 0.88, 3);
  cairo_fill (cr);
}

static GtkWidget *
add_label (const Column *column, const char *text, const char *style_class)
{
  GtkWidget *label = yut_label_new (text, style_class);

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (GTK_BOX (column->box), label);
  return label;
}

static void
yut_odds_chart_init (YutOddsChart *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    {
      Column *column = &self->columns[result];

      column->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
      column->bar = g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "content-height", 70,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (column->bar), draw_bar, column, NULL);
      gtk_box_append (GTK_BOX (column->box), column->bar);
      add_label (column, yut_words_throw (result), "heading");
      column->share_label = add_label (column, "", "numeric");
      column->odds_label = add_label (column, "", "caption");
      gtk_box_append (GTK_BOX (self), column->box);
    }
}

static void
show_frequencies (YutOddsChart *self, const YutFrequencies *frequencies)
{
  const guint *counts = frequencies->counts;
  const double *odds = frequencies->odds;
  double total = 0;
  double top = 0.5;
  gboolean is_empty;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    total += counts[result];
  is_empty = total == 0;
  total = MAX (total, 1);
  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    top = MAX (top, counts[result] / total);

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    {
      Column *column = &self->columns[result];
      g_autofree char *share = yut_words_percent (counts[result] / total);
      g_autofree char *chance = yut_words_odds (odds[result]);
      /* Translators: %s is a percentage, under a narrow bar of a chart. */
      g_autofree char *expected = g_strdup_printf (_ ("odds\n%s"), chance);

      column->share = counts[result] / total / top;
      column->odds = odds[result] / top;
      gtk_label_set_text (GTK_LABEL (column->share_label), is_empty ? "–" : share);
      gtk_label_set_text (GTK_LABEL (column->odds_label), expected);
      gtk_widget_set_visible (column->box, odds[result] > 0 || counts[result] > 0);
      gtk_widget_queue_draw (column->bar);
    }
}

static void
yut_odds_chart_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id != PROP_FREQUENCIES)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  else if (g_value_get_boxed (value) != NULL)
    show_frequencies (YUT_ODDS_CHART (object), g_value_get_boxed (value));
}

static void
yut_odds_chart_class_init (YutOddsChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = yut_odds_chart_set_property;
  g_object_class_install_property (
      object_class, PROP_FREQUENCIES,
      g_param_spec_boxed ("frequencies", NULL, NULL, YUT_TYPE_FREQUENCIES, YUT_PARAM_WRITE));

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chart");
}
