#include "yut-comparison-view.h"

#include "yut-comparison-words.h"
#include "yut-measure-words.h"
#include "yut-widgets.h"

struct _YutComparisonView
{
  GtkBox parent_instance;

  GtkGrid *grid;
  GtkLabel *other_name;
  GtkLabel *odds;
};

G_DEFINE_FINAL_TYPE (YutComparisonView, yut_comparison_view, GTK_TYPE_BOX)

enum
{
  PROP_COMPARISON = 1,
  PROP_OTHER_NAME,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
add_row (YutComparisonView *self, int row, const YutComparison *comparison, YutMeasure measure)
{
  const YutAlternative *columns[] = { &comparison->other, &comparison->better };
  GtkWidget *title = yut_label_new (yut_measure_words_title (measure), "measure");

  gtk_widget_set_hexpand (title, TRUE);
  gtk_grid_attach (self->grid, title, 0, row, 1, 1);
  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      g_autofree char *text = yut_measure_words_amount (measure, columns[i]);
      GtkWidget *amount = gtk_label_new (text);

      gtk_widget_add_css_class (amount, "amount");
      gtk_grid_attach (self->grid, amount, 1 + (int) i, row, 1, 1);
    }
}

static void
set_comparison (YutComparisonView *self, const YutComparison *comparison)
{
  gboolean compares = comparison != NULL && comparison->reason != YUT_REASON_ONLY;
  g_autofree char *odds = NULL;
  int row = 1;

  gtk_widget_set_visible (GTK_WIDGET (self), compares);
  while (gtk_grid_get_child_at (self->grid, 0, 1) != NULL)
    gtk_grid_remove_row (self->grid, 1);
  if (!compares)
    return;

  for (YutMeasure measure = 0; measure < YUT_N_MEASURES; measure++)
    if (yut_measure_tells (measure, comparison))
      add_row (self, row++, comparison, measure);

  odds = yut_comparison_words_odds (comparison);
  gtk_label_set_text (self->odds, odds != NULL ? odds : "");
  gtk_widget_set_visible (GTK_WIDGET (self->odds), odds != NULL);
}

static void
yut_comparison_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutComparisonView *self = YUT_COMPARISON_VIEW (object);

  switch (id)
    {
    case PROP_COMPARISON:
      set_comparison (self, g_value_get_boxed (value));
      break;
    case PROP_OTHER_NAME:
      g_object_set_property (G_OBJECT (self->other_name), "label", value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_comparison_view_class_init (YutComparisonViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_comparison_view_set_property;

  properties[PROP_COMPARISON] =
      g_param_spec_boxed ("comparison", NULL, NULL, YUT_TYPE_COMPARISON, YUT_PARAM_WRITE);
  properties[PROP_OTHER_NAME] =
      g_param_spec_string ("other-name", NULL, NULL, NULL, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/board/yut-comparison-view.ui");
  gtk_widget_class_bind_template_child (widget_class, YutComparisonView, grid);
  gtk_widget_class_bind_template_child (widget_class, YutComparisonView, other_name);
  gtk_widget_class_bind_template_child (widget_class, YutComparisonView, odds);
  gtk_widget_class_set_css_name (widget_class, "comparison");
}

static void
yut_comparison_view_init (YutComparisonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
