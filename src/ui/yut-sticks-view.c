#include "yut-sticks-view.h"

#include <glib/gi18n.h>

#include "yut-art.h"
#include "yut-widgets.h"

#define STICK_RATIO (64.0F / 306)
#define TURN_MILLISECONDS 180

struct _YutSticksView
{
  GtkWidget parent_instance;

  YutArt *art;
  AdwAnimation *animation;
  gboolean has_mat;
  gboolean has_mark;
  YutFall fall;
  YutFall before;
  gboolean is_toss;
};

G_DEFINE_FINAL_TYPE (YutSticksView, yut_sticks_view, GTK_TYPE_WIDGET)

static guint landed_signal;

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
  double time = yut_sticks_view_is_moving (self) ? adw_animation_get_value (self->animation) : 1;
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
  yut_art_draw (self->art, snapshot, is_flat ? "stick-flat" : "stick-round", bounds);
  if (is_flat && self->has_mark && stick == YUT_MARKED_STICK)
    yut_art_draw (self->art, snapshot, "stick-mark", bounds);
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
  g_signal_emit (self, landed_signal, 0);
}

static void
animate (YutSticksView *self, YutFall fall, gboolean is_toss, guint milliseconds)
{
  self->before = self->fall;
  self->fall = fall;
  self->is_toss = is_toss;
  adw_animation_reset (self->animation);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), milliseconds);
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
      yut_art_draw (self->art, snapshot, "mat", &GRAPHENE_RECT_INIT (0, 0, width, height));
      for (guint i = 0; i < G_N_ELEMENTS (faces); i++)
        yut_art_prepare (self->art, faces[i], bounds.size.width, bounds.size.height);
    }
  for (guint stick = 0; stick < YUT_N_STICKS; stick++)
    draw_stick (self, snapshot, stick, &bounds);
}

static void
yut_sticks_view_dispose (GObject *object)
{
  YutSticksView *self = YUT_STICKS_VIEW (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->art, yut_art_free);

  G_OBJECT_CLASS (yut_sticks_view_parent_class)->dispose (object);
}

static void
yut_sticks_view_class_init (YutSticksViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = yut_sticks_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = yut_sticks_view_snapshot;

  landed_signal = g_signal_new ("landed", YUT_TYPE_STICKS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sticks");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
yut_sticks_view_init (YutSticksView *self)
{
  self->art = yut_art_new (GTK_WIDGET (self));
  self->animation = yut_animation_new (GTK_WIDGET (self), redraw_cb, G_CALLBACK (done_cb));
}

YutSticksView *
yut_sticks_view_new (const YutRules *rules, gboolean has_mat)
{
  YutSticksView *self = g_object_new (YUT_TYPE_STICKS_VIEW, NULL);

  self->has_mark = rules->backdo;
  self->has_mat = has_mat;
  if (has_mat)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "mat");
      gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
    }

  return self;
}

GtkWidget *
yut_sticks_view_make_button (YutSticksView *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", self, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, "mat");
  gtk_widget_set_cursor_from_name (button, "pointer");
  yut_widget_set_accessible_label (button, _ ("Throw the Sticks"));
  return button;
}

void
yut_sticks_view_set (YutSticksView *self, YutFall fall)
{
  self->before = self->fall = fall;
  adw_animation_reset (self->animation);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
yut_sticks_view_toss (YutSticksView *self, YutFall fall, guint milliseconds)
{
  animate (self, fall, TRUE, milliseconds);
}

void
yut_sticks_view_turn (YutSticksView *self, YutSticks sticks)
{
  animate (self, (YutFall){ .sticks = sticks, .scatter = self->fall.scatter }, FALSE,
           TURN_MILLISECONDS);
}

gboolean
yut_sticks_view_is_moving (YutSticksView *self)
{
  return yut_animation_is_playing (self->animation);
}

void
yut_sticks_view_land (YutSticksView *self)
{
  if (yut_sticks_view_is_moving (self))
    adw_animation_skip (self->animation);
}
