#include "yut-key-repeats.h"

#define HELD_KEY "yut-held-key"
/* A release can go to a menu. GNOME lets a keyboard wait two seconds before it repeats. */
#define LONGEST_DELAY_MILLISECONDS 2200

typedef struct
{
  guint code;
  guint32 time;
  gboolean repeats;
} Held;

static gboolean
track_cb (GtkEventController *controller, GdkEvent *event, Held *held)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_RELEASE)
    *held = (Held){ 0 };
  else if (gdk_event_get_event_type (event) == GDK_KEY_PRESS)
    {
      guint code = gdk_key_event_get_keycode (event);
      guint32 time = gdk_event_get_time (event);

      held->repeats = held->code == code && time - held->time < LONGEST_DELAY_MILLISECONDS;
      held->code = code;
      held->time = time;
    }

  return GDK_EVENT_PROPAGATE;
}

static void
forget_key (Held *held)
{
  *held = (Held){ 0 };
}

static gboolean
may_repeat (GdkEvent *event)
{
  guint key = gdk_key_event_get_keyval (event);

  return (key >= GDK_KEY_Left && key <= GDK_KEY_Down) || key == GDK_KEY_Tab
         || key == GDK_KEY_ISO_Left_Tab
         || (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK) != 0;
}

static gboolean
ignore_cb (GtkEventController *controller, GdkEvent *event, GtkWidget *widget)
{
  const Held *held;

  if (gdk_event_get_event_type (event) != GDK_KEY_PRESS || may_repeat (event))
    return GDK_EVENT_PROPAGATE;

  held = g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), HELD_KEY);
  return held != NULL && held->repeats;
}

static void
capture_events (GtkWidget *widget, GCallback callback, gpointer data)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  g_signal_connect (events, "event", callback, data);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, events);
}

void
yut_track_held_key (GtkWindow *window)
{
  Held *held = g_new0 (Held, 1);

  g_object_set_data_full (G_OBJECT (window), HELD_KEY, held, g_free);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (forget_key), held);
  capture_events (GTK_WIDGET (window), G_CALLBACK (track_cb), held);
}

void
yut_widget_ignore_key_repeats (GtkWidget *widget)
{
  capture_events (widget, G_CALLBACK (ignore_cb), widget);
}
