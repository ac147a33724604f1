#include "yut-wind-meter.h"

#include <math.h>

#include "yut-bindings.h"
#include "yut-referee.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* From the gentlest throw to the hardest, where 1 is the usual height. */
#define LEAST_LIFT 0.6
#define MOST_LIFT 2.0
#define CLOSE_TO_HARD (YUT_TOO_HARD - 0.2)

struct _YutWindMeter
{
  GtkWidget parent_instance;

  GtkWidget *view;
  GtkWidget *board;
  YutMat *mat;
  double strength;
  /* By the events' own clock, so that a busy app costs nobody a Nak; and by the frame clock. */
  guint32 pressed_at;
  gint64 began_at;
  /* The key that is down, or 0 for the pointer. */
  guint key;
  guint tick;
};

G_DEFINE_FINAL_TYPE (YutWindMeter, yut_wind_meter, GTK_TYPE_WIDGET)

/* NULL in a lesson. */
static YutHand *
get_hand (const YutWindMeter *self)
{
  g_autoptr (YutReferee) referee = NULL;

  g_object_get (self->view, "referee", &referee, NULL);
  return referee != NULL ? yut_referee_get_hand (referee) : NULL;
}

static gboolean
is_winding (const YutWindMeter *self)
{
  return get_hand (self) != NULL && yut_hand_is_winding (get_hand (self));
}

static void
show_strength (YutWindMeter *self, double strength)
{
  self->strength = strength;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
put_down (YutWindMeter *self)
{
  if (is_winding (self))
    yut_hand_put_down (get_hand (self));
}

/* Not a focus controller, since an announcement takes the focus away and gives it straight back. */
static gboolean
will_miss_release (const YutWindMeter *self)
{
  return self->key != 0
         && !(yut_widget_holds_focus (self->view)
              && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (self->view))));
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  YutWindMeter *self = YUT_WIND_METER (widget);

  show_strength (self, yut_hand_find_strength (
                           (gdk_frame_clock_get_frame_time (clock) - self->began_at) / 1000));
  if (will_miss_release (self))
    put_down (self);

  return G_SOURCE_CONTINUE;
}

/* While the sticks fly, it stays where it was let go. */
static void
follow_hand (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutWindMeter *self = YUT_WIND_METER (widget);

  if (self->tick != 0)
    gtk_widget_remove_tick_callback (widget, self->tick);
  self->tick = is_winding (self) ? gtk_widget_add_tick_callback (widget, tick_cb, NULL, NULL) : 0;
  gtk_widget_set_visible (widget, get_hand (self) != NULL && yut_hand_is_due (get_hand (self)));
  show_strength (self, 0);
}

static gboolean
wind_up (YutWindMeter *self, GtkEventController *controller, guint key)
{
  if (get_hand (self) == NULL || !yut_hand_wind_up (get_hand (self)))
    return FALSE;

  self->key = key;
  self->pressed_at = gtk_event_controller_get_current_event_time (controller);
  self->began_at = g_get_monotonic_time ();
  return TRUE;
}

static void
let_go (YutWindMeter *self, GtkEventController *controller, guint key)
{
  double strength = yut_hand_find_strength (
      (gint32) (gtk_event_controller_get_current_event_time (controller) - self->pressed_at));

  if (!is_winding (self) || key != self->key)
    return;

  yut_sticks_view_set_lift (yut_mat_get_sticks (self->mat),
                            adw_lerp (LEAST_LIFT, MOST_LIFT, strength));
  yut_hand_let_go (get_hand (self), strength);
  if (yut_sticks_view_is_moving (yut_mat_get_sticks (self->mat)))
    show_strength (self, strength);
}

/* On the view, since a gesture of the mat's own would not keep the press from the button. */
static void
pressed_cb (YutWindMeter *self, double x, double y, GtkGesture *gesture)
{
  GtkWidget *target = gtk_widget_pick (self->view, x, y, GTK_PICK_DEFAULT);
  gboolean holds = target != NULL && gtk_widget_get_ancestor (target, YUT_TYPE_MAT) != NULL
                   && (is_winding (self) || wind_up (self, GTK_EVENT_CONTROLLER (gesture), 0));

  gtk_gesture_set_state (gesture, holds ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static void
released_cb (YutWindMeter *self, double x, double y, GtkGesture *gesture)
{
  let_go (self, GTK_EVENT_CONTROLLER (gesture), 0);
}

static gboolean
key_pressed_cb (
    YutWindMeter *self, guint key, guint code, GdkModifierType state, GtkEventController *keys)
{
  gboolean throws = key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down
                    || (key == GDK_KEY_space
                        && (yut_widget_holds_focus (self->board)
                            || yut_widget_holds_focus (GTK_WIDGET (self->mat))));

  return throws && (state & gtk_accelerator_get_default_mod_mask ()) == 0
         && (is_winding (self) || wind_up (self, keys, key));
}

static void
key_released_cb (
    YutWindMeter *self, guint key, guint code, GdkModifierType state, GtkEventController *keys)
{
  let_go (self, keys, key);
}

static void
yut_wind_meter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA dark_red = { 0.45F, 0.1F, 0.08F, 1 };
  static const GdkRGBA fills[] = { { 0.3F, 0.78F, 0.42F, 1 },
                                   { 0.96F, 0.76F, 0.24F, 1 },
                                   { 0.92F, 0.2F, 0.16F, 1 } };
  static const GdkRGBA white = { 1, 1, 1, 1 };
  double strength = YUT_WIND_METER (widget)->strength;
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  float limit = (float) YUT_TOO_HARD * width;
  g_autoptr (PangoLayout) nak =
      yut_widget_lay_out_line (widget, yut_words_throw (YUT_THROW_NAK), width - limit, TRUE);
  int text_width;
  int text_height;

  gtk_snapshot_append_color (snapshot, &dark_red,
                             &GRAPHENE_RECT_INIT (limit, 0, width - limit, height));
  gtk_snapshot_append_color (snapshot,
                             &fills[(strength >= CLOSE_TO_HARD) + (strength >= YUT_TOO_HARD)],
                             &GRAPHENE_RECT_INIT (0, 0, (float) strength * width, height));
  gtk_snapshot_append_color (snapshot, &white,
                             &GRAPHENE_RECT_INIT (limit - height / 20, 0, height / 10, height));

  pango_layout_get_pixel_size (nak, &text_width, &text_height);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (roundf ((limit + width - (float) text_width) / 2),
                                                roundf ((height - (float) text_height) / 2)));
  gtk_snapshot_append_layout (snapshot, nak, &white);
}

static void
yut_wind_meter_class_init (YutWindMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = yut_wind_meter_snapshot;
  gtk_widget_class_set_css_name (widget_class, "meter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_wind_meter_init (YutWindMeter *self)
{
  g_object_set (self, "valign", GTK_ALIGN_START, "overflow", GTK_OVERFLOW_HIDDEN, "can-target",
                FALSE, "visible", FALSE, NULL);
}

static void
listen_to (YutWindMeter *self, gpointer controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, signal, callback, self, G_CONNECT_SWAPPED);
}

void
yut_wind_meter_install (GtkWidget *view, GtkWidget *board, YutMat *mat)
{
  YutWindMeter *self = g_object_new (YUT_TYPE_WIND_METER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *hold = gtk_gesture_drag_new ();

  self->view = view;
  self->board = board;
  self->mat = mat;
  yut_mat_add_overlay (mat, GTK_WIDGET (self));

  listen_to (self, keys, "key-pressed", G_CALLBACK (key_pressed_cb));
  listen_to (self, keys, "key-released", G_CALLBACK (key_released_cb));
  listen_to (self, hold, "drag-begin", G_CALLBACK (pressed_cb));
  listen_to (self, hold, "drag-end", G_CALLBACK (released_cb));
  listen_to (self, hold, "cancel", G_CALLBACK (put_down));
  gtk_widget_add_controller (view, keys);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (hold));

  yut_follow (self, view, "referee.hand.due", follow_hand, NULL);
  yut_follow (self, view, "referee.hand.winding", follow_hand, NULL);
  yut_follow (self, view, "referee.game.showing", follow_hand, NULL);
}
