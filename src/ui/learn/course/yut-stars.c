#include "yut-stars.h"

#include "yut-art.h"
#include "yut-lesson-progress.h"
#include "yut-widgets.h"

#define AWARD_MILLISECONDS 900

struct _YutStars
{
  GtkWidget parent_instance;

  guint count;
  AdwAnimation *award;
};

G_DEFINE_FINAL_TYPE (YutStars, yut_stars, GTK_TYPE_WIDGET)

enum
{
  PROP_COUNT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static float
find_scale (const YutStars *self, guint star)
{
  double progress;

  if (self->award == NULL || !yut_animation_is_playing (self->award))
    return 1;

  progress = adw_animation_get_value (self->award) * YUT_MAX_STARS - star;

  return (float) adw_easing_ease (ADW_EASE_OUT_BACK, CLAMP (progress, 0.01, 1));
}

static void
yut_stars_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutStars *self = YUT_STARS (widget);
  float width = (float) gtk_widget_get_width (widget);
  float size = floorf (MIN ((float) gtk_widget_get_height (widget), width / YUT_MAX_STARS));
  float left = floorf ((width - size * YUT_MAX_STARS) / 2);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (-size / 2, -size / 2, size, size);

  for (guint star = 0; star < YUT_MAX_STARS && size > 0; star++)
    {
      float scale = find_scale (self, star);

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT (left + size * ((float) star + 0.5F), size / 2));
      if (star >= self->count || scale < 1)
        yut_art_draw (widget, snapshot, "star-empty", &bounds);
      gtk_snapshot_scale (snapshot, scale, scale);
      if (star < self->count)
        yut_art_draw (widget, snapshot, "star", &bounds);
      gtk_snapshot_restore (snapshot);
    }
}

static void
frame_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
yut_stars_dispose (GObject *object)
{
  g_clear_object (&YUT_STARS (object)->award);

  G_OBJECT_CLASS (yut_stars_parent_class)->dispose (object);
}

static void
yut_stars_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutStars *self = YUT_STARS (object);

  switch (id)
    {
    case PROP_COUNT:
      self->count = g_value_get_uint (value);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_stars_class_init (YutStarsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_stars_dispose;
  object_class->set_property = yut_stars_set_property;
  widget_class->snapshot = yut_stars_snapshot;

  properties[PROP_COUNT] =
      g_param_spec_uint ("count", NULL, NULL, 0, YUT_MAX_STARS, 0, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "stars");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_stars_init (YutStars *self)
{
}

void
yut_stars_award (YutStars *self)
{
  if (self->award == NULL)
    self->award = yut_animation_new (GTK_WIDGET (self), frame_cb, NULL);

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->award), AWARD_MILLISECONDS);
  adw_animation_play (self->award);
}
