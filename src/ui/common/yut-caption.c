#include "yut-caption.h"

#include "yut-values.h"
#include "yut-widgets.h"

struct _YutCaption
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (YutCaption, yut_caption, GTK_TYPE_BOX)

enum
{
  PROP_HEADING = 1,
  PROP_TEXT,
  PROP_COMPACT,
  PROP_CONCEALED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_compact (YutCaption *self, gboolean is_compact)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), is_compact ? GTK_ORIENTATION_HORIZONTAL
                                                                    : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_halign (GTK_WIDGET (self), is_compact ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  yut_widget_set_style (GTK_WIDGET (self), "compact", is_compact);
}

static void
yut_caption_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutCaption *self = YUT_CAPTION (object);

  switch (id)
    {
    case PROP_HEADING:
      gtk_label_set_text (self->heading, g_value_get_string (value));
      break;
    case PROP_TEXT:
      gtk_label_set_text (self->text, g_value_get_string (value));
      break;
    case PROP_COMPACT:
      set_compact (self, g_value_get_boolean (value));
      break;
    case PROP_CONCEALED:
      gtk_widget_set_opacity (GTK_WIDGET (self), g_value_get_boolean (value) ? 0 : 1);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_caption_class_init (YutCaptionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_caption_set_property;

  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, YUT_PARAM_WRITE);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, YUT_PARAM_WRITE);
  properties[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  properties[PROP_CONCEALED] =
      g_param_spec_boolean ("concealed", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/common/yut-caption.ui");
  gtk_widget_class_bind_template_child (widget_class, YutCaption, heading);
  gtk_widget_class_bind_template_child (widget_class, YutCaption, text);
  gtk_widget_class_set_css_name (widget_class, "caption");
}

static void
yut_caption_init (YutCaption *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
