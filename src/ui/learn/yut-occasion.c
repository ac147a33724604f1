#include "yut-occasion.h"

#include "yut-burst.h"
#include "yut-picture.h"
#include "yut-values.h"
#include "yut-widgets.h"

#define MILLISECONDS 2400
/* Of that time. */
#define GROWN 0.2
#define TURN_DEGREES 50

struct _YutOccasion
{
  GtkWidget parent_instance;

  GtkWidget *picture;
  AdwAnimation *animation;
  gboolean is_grand;
};

G_DEFINE_FINAL_TYPE (YutOccasion, yut_occasion, GTK_TYPE_WIDGET)

enum
{
  PROP_ART = 1,
  PROP_GRAND,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
frame_cb (double time, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
yut_occasion_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutOccasion *self = YUT_OCCASION (widget);
  double time =
      yut_animation_is_playing (self->animation) ? adw_animation_get_value (self->animation) : 1;
  float scale =
      (float) adw_lerp (0.5, 1, adw_easing_ease (ADW_EASE_OUT_BACK, fmin (time / GROWN, 1)));
  graphene_point_t middle = GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0,
                                                 gtk_widget_get_height (widget) / 2.0);

  gtk_snapshot_translate (snapshot, &middle);
  gtk_snapshot_scale (snapshot, scale, scale);
  if (self->is_grand)
    yut_burst_draw_rays (widget, snapshot, 2 * middle.y,
                         (float) (TURN_DEGREES * adw_easing_ease (ADW_EASE_OUT_CUBIC, time)));
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-middle.x, -middle.y));
  gtk_widget_snapshot_child (widget, self->picture, snapshot);
}

static void
yut_occasion_dispose (GObject *object)
{
  YutOccasion *self = YUT_OCCASION (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->picture, gtk_widget_unparent);

  G_OBJECT_CLASS (yut_occasion_parent_class)->dispose (object);
}

static void
yut_occasion_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutOccasion *self = YUT_OCCASION (object);

  switch (id)
    {
    case PROP_ART:
      g_object_set (self->picture, "art", g_value_get_string (value), NULL);
      break;
    case PROP_GRAND:
      self->is_grand = g_value_get_boolean (value);
      yut_widget_set_style (GTK_WIDGET (self), "grand", self->is_grand);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_occasion_class_init (YutOccasionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_occasion_dispose;
  object_class->set_property = yut_occasion_set_property;
  widget_class->snapshot = yut_occasion_snapshot;

  properties[PROP_ART] = g_param_spec_string ("art", NULL, NULL, NULL, YUT_PARAM_WRITE);
  properties[PROP_GRAND] = g_param_spec_boolean ("grand", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "occasion");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_occasion_init (YutOccasion *self)
{
  self->picture = yut_picture_new (NULL);
  gtk_widget_set_parent (self->picture, GTK_WIDGET (self));
  self->animation = yut_animation_new (GTK_WIDGET (self), frame_cb, NULL);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), MILLISECONDS);
}

void
yut_occasion_celebrate (YutOccasion *self)
{
  adw_animation_play (self->animation);
}
