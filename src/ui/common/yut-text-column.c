#include "yut-text-column.h"

#include "yut-values.h"
#include "yut-widgets.h"

#define GAP 3

/* With no least width, measuring breaks the text at every letter. */
#define LEAST_CHARACTERS 10

struct _YutTextColumn
{
  GtkWidget parent_instance;

  GtkWidget *title;
  GtkWidget *subtitle;
};

G_DEFINE_FINAL_TYPE (YutTextColumn, yut_text_column, GTK_TYPE_WIDGET)

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_WIDTH_CHARS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_text (GtkWidget *label, const char *text)
{
  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_visible (label, text != NULL);
}

static GtkWidget *
add_label (YutTextColumn *self, const char *style_class)
{
  GtkWidget *label = yut_label_new (NULL, style_class);

  g_object_set (label, "width-chars", LEAST_CHARACTERS, "visible", FALSE, NULL);
  gtk_widget_set_parent (label, GTK_WIDGET (self));

  return label;
}

static GtkSizeRequestMode
yut_text_column_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Every width that holds the whole line has the same height, and GTK remembers that one. */
static void
measure_label (GtkWidget *label, GtkOrientation orientation, int width, int *minimum, int *natural)
{
  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (label, orientation, width < 0 ? *natural : MIN (width, *natural), minimum,
                        natural, NULL, NULL);
}

static void
yut_text_column_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  YutTextColumn *self = YUT_TEXT_COLUMN (widget);
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
  int gap = gtk_widget_get_visible (self->subtitle) ? GAP : 0;
  int least;
  int usual;

  measure_label (self->title, orientation, for_size, minimum, natural);
  measure_label (self->subtitle, orientation, for_size, &least, &usual);
  *minimum = is_height ? *minimum + gap + least : MAX (*minimum, least);
  *natural = is_height ? *natural + gap + usual : MAX (*natural, usual);
}

static void
yut_text_column_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  YutTextColumn *self = YUT_TEXT_COLUMN (widget);

  yut_widget_place (self->title, (GdkRectangle){ .width = width });
  yut_widget_place (
      self->subtitle,
      (GdkRectangle){ .y = gtk_widget_get_allocated_height (self->title) + GAP, .width = width });
}

static void
yut_text_column_dispose (GObject *object)
{
  YutTextColumn *self = YUT_TEXT_COLUMN (object);

  g_clear_pointer (&self->title, gtk_widget_unparent);
  g_clear_pointer (&self->subtitle, gtk_widget_unparent);

  G_OBJECT_CLASS (yut_text_column_parent_class)->dispose (object);
}

static void
yut_text_column_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutTextColumn *self = YUT_TEXT_COLUMN (object);

  switch (id)
    {
    case PROP_TITLE:
      set_text (self->title, g_value_get_string (value));
      break;
    case PROP_SUBTITLE:
      set_text (self->subtitle, g_value_get_string (value));
      break;
    case PROP_WIDTH_CHARS:
      gtk_label_set_width_chars (GTK_LABEL (self->title), g_value_get_int (value));
      gtk_label_set_width_chars (GTK_LABEL (self->subtitle), g_value_get_int (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_text_column_class_init (YutTextColumnClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_text_column_dispose;
  object_class->set_property = yut_text_column_set_property;
  widget_class->get_request_mode = yut_text_column_get_request_mode;
  widget_class->measure = yut_text_column_measure;
  widget_class->size_allocate = yut_text_column_size_allocate;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, YUT_PARAM_WRITE);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, YUT_PARAM_WRITE);
  properties[PROP_WIDTH_CHARS] =
      g_param_spec_int ("width-chars", NULL, NULL, 1, G_MAXINT, LEAST_CHARACTERS, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "textcolumn");
}

static void
yut_text_column_init (YutTextColumn *self)
{
  self->title = add_label (self, "title");
  self->subtitle = add_label (self, "subtitle");
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}
