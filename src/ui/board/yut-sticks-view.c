#include "yut-sticks-view.h"

#include "yut-art.h"
#include "yut-pace.h"
#include "yut-widgets.h"

#define STICK_RATIO (64.0F / 306)
#define MAT_RATIO 0.62
#define TURN_MILLISECONDS 180

struct _YutSticksView
{
  GtkWidget parent_instance;

  AdwAnimation *animation;
  gboolean has_mat;
  gboolean has_mark;
  YutFall fall;
  YutFall before;
  gboolean rolls;
  gboolean is_toss;
  gboolean is_moving;
};

G_DEFINE_FINAL_TYPE (YutSticksView, yut_sticks_view, GTK_TYPE_WIDGET)

enum
{
  PROP_FALL = 1,
  PROP_RULES,
  PROP_MAT,
  PROP_ROLLS,
  PROP_MOVING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

typedef struct
{
  /* The centre, as parts of the widget's width and height. */
  double x;
  double y;
  double degrees;
} Pose;

/* From -1 to 1, and the same each time. */
static double
wobble (guint scatter, guint stick, guint aspect)
{
  return scatter == 0 ? 0
                      : sin (scatter * 12.9 + stick * 78.2 + aspect * 37.7 + scatter * stick * 4.1);
}

static Pose
pose_of (const YutFall *fall, guint stick)
{
  if (fall->is_nak && stick == YUT_N_STICKS - 1)
    return (Pose){ 0.99, 0.85, 55 };

  return (Pose){ (stick + 0.5) / YUT_N_STICKS + 0.012 * wobble (fall->scatter, stick, 0),
                 0.5 + 0.05 * wobble (fall->scatter, stick, 1),
                 11 * wobble (fall->scatter, stick, 2) };
}

static void
draw_stick (YutSticksView *self, GtkSnapshot *snapshot, guint stick, const graphene_rect_t *bounds)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double time =
      yut_animation_is_playing (self->animation) ? adw_animation_get_value (self->animation) : 1;
  /* The sticks land one after another. */
  double part = self->is_toss ? MIN (1, time / (0.76 + 0.08 * stick)) : time;
  double eased = adw_easing_ease (ADW_EASE_OUT_QUAD, part);
  double height = self->is_toss
                      ? 1
                            - adw_easing_ease (ADW_EASE_OUT_BOUNCE,
                                               fabs (part - 0.22) / (part < 0.22 ? 0.22 : 0.78))
                      : 0;
  guint half_turns =
      (((self->before.sticks ^ self->fall.sticks) >> stick) & 1) + (self->is_toss ? 4 : 0);
  double facing = cos (G_PI * half_turns * (1 - eased));
  gboolean is_flat = ((self->fall.sticks >> stick) & 1) == (facing > 0);
  Pose from = pose_of (&self->before, stick);
  Pose to = pose_of (&self->fall, stick);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (adw_lerp (from.x, to.x, eased) * gtk_widget_get_width (widget),
                            (adw_lerp (from.y, to.y, eased) - 0.1 * height)
                                * gtk_widget_get_height (widget)));
  gtk_snapshot_rotate (snapshot, (float) (adw_lerp (from.degrees, to.degrees, eased)
                                          + 50 * height * wobble (self->fall.scatter, stick, 3)));
  gtk_snapshot_scale (snapshot, (float) (fmax (fabs (facing), 0.3) * (1 + height / 4)),
                      (float) (1 + height / 4));
  yut_art_draw (widget, snapshot, is_flat ? "stick-flat" : "stick-round", bounds);
  if (is_flat && self->has_mark && stick == YUT_MARKED_STICK)
    yut_art_draw (widget, snapshot, "stick-mark", bounds);
  gtk_snapshot_restore (snapshot);
}

static void
redraw_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
done_cb (YutSticksView *self)
{
  yut_set_boolean (self, properties[PROP_MOVING], &self->is_moving, FALSE);
}

static void
animate (YutSticksView *self, YutFall fall, gboolean is_toss, guint milliseconds)
{
  self->before = self->fall;
  self->fall = fall;
  self->is_toss = is_toss;
  adw_animation_reset (self->animation);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), milliseconds);
  yut_set_boolean (self, properties[PROP_MOVING], &self->is_moving, is_toss);
  adw_animation_play (self->animation);
}

static void
yut_sticks_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const char *const faces[] = { "stick-flat", "stick-round", "stick-mark" };
  YutSticksView *self = YUT_STICKS_VIEW (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  float length = self->has_mat ? fminf (height * 0.8F, width * 0.8F)
                               : fminf (height, width / YUT_N_STICKS / STICK_RATIO);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (-length * STICK_RATIO / 2, -length / 2, length * STICK_RATIO, length);

  if (self->has_mat)
    {
      yut_art_draw (widget, snapshot, "mat", &GRAPHENE_RECT_INIT (0, 0, width, height));
      for (guint i = 0; i < G_N_ELEMENTS (faces); i++)
        yut_art_prepare (widget, faces[i], bounds.size.width, bounds.size.height);
    }
  for (guint stick = 0; stick < YUT_N_STICKS; stick++)
    draw_stick (self, snapshot, stick, &bounds);
}

static void
yut_sticks_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  gboolean follows_width =
      YUT_STICKS_VIEW (widget)->has_mat && orientation == GTK_ORIENTATION_VERTICAL && for_size > 0;

  *minimum = 0;
  *natural = follows_width ? (int) (for_size * MAT_RATIO) : 0;
}

static GtkSizeRequestMode
yut_sticks_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
yut_sticks_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MOVING)
    g_value_set_boolean (value, YUT_STICKS_VIEW (object)->is_moving);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
yut_sticks_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutSticksView *self = YUT_STICKS_VIEW (object);

  switch (id)
    {
    case PROP_FALL:
      yut_sticks_view_set_fall (self, g_value_get_boxed (value));
      break;
    case PROP_RULES:
      self->has_mark = ((const YutRules *) g_value_get_boxed (value))->backdo;
      break;
    case PROP_MAT:
      self->has_mat = g_value_get_boolean (value);
      yut_widget_set_style (GTK_WIDGET (self), "mat", self->has_mat);
      break;
    case PROP_ROLLS:
      self->rolls = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
yut_sticks_view_dispose (GObject *object)
{
  g_clear_object (&YUT_STICKS_VIEW (object)->animation);

  G_OBJECT_CLASS (yut_sticks_view_parent_class)->dispose (object);
}

static void
yut_sticks_view_class_init (YutSticksViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = yut_sticks_view_get_property;
  object_class->set_property = yut_sticks_view_set_property;
  object_class->dispose = yut_sticks_view_dispose;
  widget_class->get_request_mode = yut_sticks_view_get_request_mode;
  widget_class->measure = yut_sticks_view_measure;
  widget_class->snapshot = yut_sticks_view_snapshot;

  properties[PROP_FALL] = g_param_spec_boxed ("fall", NULL, NULL, YUT_TYPE_FALL, YUT_PARAM_WRITE);
  properties[PROP_RULES] =
      g_param_spec_boxed ("rules", NULL, NULL, YUT_TYPE_RULES, YUT_PARAM_WRITE);
  properties[PROP_MAT] = g_param_spec_boolean ("mat", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  properties[PROP_ROLLS] = g_param_spec_boolean ("rolls", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  properties[PROP_MOVING] = g_param_spec_boolean ("moving", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "sticks");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
yut_sticks_view_init (YutSticksView *self)
{
  self->animation = yut_animation_new (GTK_WIDGET (self), redraw_cb, G_CALLBACK (done_cb));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
yut_sticks_view_set_fall (YutSticksView *self, const YutFall *fall)
{
  if (self->fall.sticks == fall->sticks && self->fall.is_nak == fall->is_nak
      && self->fall.scatter == fall->scatter)
    return;

  animate (self, *fall, FALSE, self->rolls ? TURN_MILLISECONDS : 0);
  if (!self->rolls)
    adw_animation_skip (self->animation);
}

void
yut_sticks_view_toss (YutSticksView *self, const YutFall *fall)
{
  animate (self, *fall, TRUE, yut_pace_toss ());
}

gboolean
yut_sticks_view_is_moving (YutSticksView *self)
{
  return self->is_moving;
}

void
yut_sticks_view_land (YutSticksView *self)
{
  if (self->is_moving)
    adw_animation_skip (self->animation);
}
