#include "yut-zoom.h"

#include <adwaita.h>

#define WIDTH_KEY "yut-own-width"
#define THRESHOLD_SHARE 0.7

static void
zoom_clamp (AdwClamp *clamp, double zoom)
{
  int width = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (clamp), WIDTH_KEY));

  if (width == 0)
    {
      width = adw_clamp_get_maximum_size (clamp);
      g_object_set_data (G_OBJECT (clamp), WIDTH_KEY, GINT_TO_POINTER (width));
    }

  adw_clamp_set_maximum_size (clamp, (int) (width * zoom));
  adw_clamp_set_tightening_threshold (clamp, (int) (width * zoom * THRESHOLD_SHARE));
}

void
yut_zoom_columns (GtkWidget *widget, double zoom)
{
  if (ADW_IS_CLAMP (widget))
    {
      zoom_clamp (ADW_CLAMP (widget), zoom);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    yut_zoom_columns (child, zoom);
}
