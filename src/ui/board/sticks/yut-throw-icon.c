#include "yut-throw-icon.h"

#include "yut-pieces.h"
#include "yut-values.h"

struct _YutThrowIcon
{
  GtkWidget parent_instance;

  YutThrow result;
};

G_DEFINE_FINAL_TYPE (YutThrowIcon, yut_throw_icon, GTK_TYPE_WIDGET)

enum
{
  PROP_RESULT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
yut_throw_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int size = MIN (width, height);

  if (size > 0)
    yut_throw_draw (widget, snapshot, YUT_THROW_ICON (widget)->result,
                    GRAPHENE_POINT_INIT ((width - size) >> 1, (height - size) >> 1), (float) size);
}

static void
yut_throw_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutThrowIcon *self = YUT_THROW_ICON (object);

  switch (id)
    {
    case PROP_RESULT:
      self->result = g_value_get_uint (value);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_throw_icon_class_init (YutThrowIconClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_throw_icon_set_property;
  widget_class->snapshot = yut_throw_icon_snapshot;

  properties[PROP_RESULT] =
      g_param_spec_uint ("result", NULL, NULL, 0, YUT_N_THROWS - 1, 0, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "animal");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_throw_icon_init (YutThrowIcon *self)
{
}

GtkWidget *
yut_throw_icon_new (YutThrow result)
{
  return g_object_new (YUT_TYPE_THROW_ICON, "result", result, NULL);
}
