#include "yut-picture.h"

#include "yut-art.h"
#include "yut-values.h"

/* The lessons' pictures are 160 × 100, and all others are square. */
#define LESSON_ASPECT 1.6F

struct _YutPicture
{
  GtkWidget parent_instance;

  char *name;
};

G_DEFINE_FINAL_TYPE (YutPicture, yut_picture, GTK_TYPE_WIDGET)

enum
{
  PROP_ART = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_name (YutPicture *self, const char *name)
{
  g_free (self->name);
  self->name = g_strdup (name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
yut_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const char *name = YUT_PICTURE (widget)->name;
  float aspect = name != NULL && g_str_has_prefix (name, "lesson-") ? LESSON_ASPECT : 1;
  float room_x = (float) gtk_widget_get_width (widget);
  float room_y = (float) gtk_widget_get_height (widget);
  float height = floorf (MIN (room_y, room_x / aspect));
  float width = floorf (height * aspect);

  if (name != NULL && height > 0)
    yut_art_draw (widget, snapshot, name,
                  &GRAPHENE_RECT_INIT (floorf ((room_x - width) / 2),
                                       floorf ((room_y - height) / 2), width, height));
}

static void
yut_picture_finalize (GObject *object)
{
  YutPicture *self = YUT_PICTURE (object);

  g_free (self->name);

  G_OBJECT_CLASS (yut_picture_parent_class)->finalize (object);
}

static void
yut_picture_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutPicture *self = YUT_PICTURE (object);

  switch (id)
    {
    case PROP_ART:
      set_name (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_picture_class_init (YutPictureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = yut_picture_finalize;
  object_class->set_property = yut_picture_set_property;
  widget_class->snapshot = yut_picture_snapshot;

  properties[PROP_ART] = g_param_spec_string ("art", NULL, NULL, NULL, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "idea");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_picture_init (YutPicture *self)
{
}

GtkWidget *
yut_picture_new (const char *name)
{
  return g_object_new (YUT_TYPE_PICTURE, "art", name, NULL);
}
