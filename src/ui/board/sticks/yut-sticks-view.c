#include "yut-sticks-view.h"

#include "yut-art.h"
#include "yut-pace.h"
#include "yut-sound.h"
#include "yut-toss.h"
#include "yut-widgets.h"

#define MAT_RATIO 0.6
/* A stick's length on the mat, as a part of its height, its width, and the root of its area. */
#define OF_HEIGHT 0.66F
#define OF_WIDTH 0.6F
#define OF_AREA 0.48F
#define TURN_MILLISECONDS 220

/* At the top of its flight a stick is this much larger, and this far up, in its own lengths. */
#define GROWTH 0.7
#define RISE 0.42
#define SHADOW_OFFSET 0.018
/* A stick on its edge still has some width. */
#define THINNEST 0.42
/* The third is too soft to hear. */
#define HEARD_KNOCKS 2

/* For plain sticks or not, and then by whether the flat side is up. */
static const char *const faces[2][2] = { { "stick-round", "stick-flat" },
                                         { "stick-plain-round", "stick-plain-flat" } };

struct _YutSticksView
{
  GtkWidget parent_instance;

  AdwAnimation *animation;
  gboolean has_mark;
  gboolean has_mat;
  gboolean is_rolling;
  YutToss toss;
  graphene_point_t flick;
  /* How high they fly, where 1 is usual: in the next toss, and in this one. */
  double next_lift;
  double lift;
  guint n_knocks;
  gboolean rolls;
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

static YutPose
get_pose (YutSticksView *self, guint stick)
{
  return yut_toss_get_pose (
      &self->toss, stick,
      yut_animation_is_playing (self->animation) ? adw_animation_get_value (self->animation) : 1);
}

static float
find_length (YutSticksView *self)
{
  float width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  float height = (float) gtk_widget_get_height (GTK_WIDGET (self));
  float fitting = fminf (height * OF_HEIGHT, width * OF_WIDTH);

  if (!self->has_mat)
    return fminf (height, (float) (width / YUT_N_STICKS / YUT_STICK_WIDTH));

  return self->toss.to.scatter == 0 || self->toss.to.is_gathered
             ? fitting
             : fminf (fitting, OF_AREA * sqrtf (width * height));
}

/* @bounds are those of the picture, which is drawn at a round size and scaled to a stick's. */
static void
move_to_pose (YutSticksView *self,
              GtkSnapshot *snapshot,
              const YutPose *pose,
              const graphene_rect_t *bounds,
              graphene_point_t shift,
              double growth)
{
  double length = find_length (self);
  double scale = growth * length / bounds->size.height;

  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (
          gtk_widget_get_width (GTK_WIDGET (self)) / 2.0 + (pose->x + shift.x) * length,
          gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 + (pose->y + shift.y) * length));
  gtk_snapshot_rotate (snapshot, (float) pose->degrees);
  gtk_snapshot_scale (snapshot, (float) (adw_lerp (THINNEST, 1, fabs (pose->facing)) * scale),
                      (float) scale);
}

static void
draw_shadow (YutSticksView *self, GtkSnapshot *snapshot, guint stick, const graphene_rect_t *bounds)
{
  YutPose pose = get_pose (self, stick);
  double offset = SHADOW_OFFSET + pose.height * RISE / 3;

  gtk_snapshot_save (snapshot);
  move_to_pose (self, snapshot, &pose, bounds, GRAPHENE_POINT_INIT (offset, offset), 1);
  yut_art_draw (GTK_WIDGET (self), snapshot, "stick-shadow", bounds);
  gtk_snapshot_restore (snapshot);
}

static void
draw_stick (YutSticksView *self, GtkSnapshot *snapshot, guint stick, const graphene_rect_t *bounds)
{
  YutPose pose = get_pose (self, stick);

  gtk_snapshot_save (snapshot);
  move_to_pose (self, snapshot, &pose, bounds,
                GRAPHENE_POINT_INIT (0, -RISE * self->lift * pose.height),
                1 + GROWTH * self->lift * pose.height);
  yut_art_draw (GTK_WIDGET (self), snapshot, faces[self->toss.to.is_plain][pose.facing > 0],
                bounds);
  if (pose.facing > 0 && self->has_mark && stick == YUT_MARKED_STICK)
    yut_art_draw (GTK_WIDGET (self), snapshot, "stick-mark", bounds);
  gtk_snapshot_restore (snapshot);
}

static void
frame_cb (double time, gpointer data)
{
  YutSticksView *self = data;
  guint n_knocks = 0;

  for (guint stick = 0; stick < YUT_N_STICKS; stick++)
    n_knocks += MIN (yut_toss_get_pose (&self->toss, stick, time).n_knocks, HEARD_KNOCKS);
  if (n_knocks > self->n_knocks)
    yut_sound_play (YUT_SOUND_STICK);
  self->n_knocks = n_knocks;
  if (self->toss.to.is_tense && !self->toss.is_gentle && !self->is_rolling && time > YUT_TENSE_FROM
      && time < 1)
    {
      self->is_rolling = TRUE;
      yut_sound_play (YUT_SOUND_ROLL);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
done_cb (YutSticksView *self)
{
  yut_set_boolean (self, properties[PROP_MOVING], &self->is_moving, FALSE);
}

static void
animate (YutSticksView *self, YutFall fall, gboolean is_toss, guint milliseconds)
{
  self->toss =
      (YutToss){ .from = self->toss.to, .to = fall, .is_gentle = !is_toss, .flick = self->flick };
  self->is_rolling = FALSE;
  self->lift = self->next_lift;
  self->next_lift = 1;
  self->flick = GRAPHENE_POINT_INIT (0, 0);
  adw_animation_reset (self->animation);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), milliseconds);
  yut_set_boolean (self, properties[PROP_MOVING], &self->is_moving, is_toss);
  adw_animation_play (self->animation);
}

/* Its height follows what else the panel holds, so it is rendered at a round one and stretched. */
static void
draw_mat (GtkWidget *widget, GtkSnapshot *snapshot, float width, float height)
{
  float rendered = yut_art_round_size (height);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, 1, height / rendered);
  yut_art_draw (widget, snapshot, "mat", &GRAPHENE_RECT_INIT (0, 0, width, rendered));
  gtk_snapshot_restore (snapshot);
}

static void
yut_sticks_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutSticksView *self = YUT_STICKS_VIEW (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  float length = find_length (self);
  float rendered = yut_art_round_size (length);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (-rendered * YUT_STICK_WIDTH / 2, -rendered / 2,
                                               rendered * YUT_STICK_WIDTH, rendered);
  gboolean is_row = self->has_mat && self->toss.to.scatter == 0;
  graphene_size_t mat =
      GRAPHENE_SIZE_INIT ((is_row ? 1 - 2 * YUT_ROW_INSET : 1) * width / length, height / length);

  if (length == 0)
    return;

  if (!graphene_size_equal (&mat, &self->toss.mat))
    yut_toss_lay_out (&self->toss, mat);
  if (self->has_mat)
    {
      draw_mat (widget, snapshot, width, height);
      for (guint stick = 0; stick < YUT_N_STICKS; stick++)
        draw_shadow (self, snapshot, stick, &bounds);
      for (guint is_flat = 0; is_flat <= 1; is_flat++)
        yut_art_prepare (widget, faces[self->toss.to.is_plain][is_flat], bounds.size.width,
                         bounds.size.height);
      yut_art_prepare (widget, "stick-mark", bounds.size.width, bounds.size.height);
    }

  /* The one that comes down last lies on top. */
  for (guint i = 1; i <= YUT_N_STICKS; i++)
    draw_stick (self, snapshot,
                (YUT_FALL_LAST_STICK (&self->toss.to) + (self->toss.to.scatter != 0 ? i : i - 1))
                    % YUT_N_STICKS,
                &bounds);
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
  self->animation = yut_animation_new (GTK_WIDGET (self), frame_cb, G_CALLBACK (done_cb));
  self->next_lift = 1;
}

void
yut_sticks_view_set_fall (YutSticksView *self, const YutFall *fall)
{
  const YutFall *now = &self->toss.to;

  if (now->sticks == fall->sticks && now->is_nak == fall->is_nak && now->scatter == fall->scatter
      && now->is_gathered == fall->is_gathered && now->is_plain == fall->is_plain)
    return;

  animate (self, *fall, FALSE, self->rolls ? TURN_MILLISECONDS : 0);
  if (!self->rolls)
    adw_animation_skip (self->animation);
}

void
yut_sticks_view_toss (YutSticksView *self, const YutFall *fall)
{
  yut_sound_play (YUT_SOUND_THROW);
  animate (self, *fall, TRUE, yut_pace_toss (fall->is_tense));
}

void
yut_sticks_view_set_flick (YutSticksView *self, double x, double y)
{
  double longest = fmax (hypot (x, y), gtk_widget_get_width (GTK_WIDGET (self)) / 2.0);

  self->flick =
      longest > 0 ? GRAPHENE_POINT_INIT (x / longest, y / longest) : GRAPHENE_POINT_INIT (0, 0);
}

void
yut_sticks_view_set_lift (YutSticksView *self, double lift)
{
  self->next_lift = lift;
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
