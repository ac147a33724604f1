#include "yut-shrink-layout.h"

#include <math.h>

#define SMALLEST_SCALE 0.55F
/* Few sizes, since the letters of each are drawn and kept. */
#define N_STEPS 20

struct _YutShrinkLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (YutShrinkLayout, yut_shrink_layout, GTK_TYPE_LAYOUT_MANAGER)

static void
measure (GtkLayoutManager *manager,
         GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (widget);
  int natural;
  float scale;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  scale = natural > width
              ? MAX (floorf (N_STEPS * (float) width / (float) natural) / N_STEPS, SMALLEST_SCALE)
              : 1;
  gtk_widget_allocate (label, (int) ceilf ((float) width / scale), (int) ((float) height / scale),
                       -1, gsk_transform_scale (NULL, scale, scale));
}

static void
yut_shrink_layout_class_init (YutShrinkLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = measure;
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = allocate;
}

static void
yut_shrink_layout_init (YutShrinkLayout *self)
{
}
