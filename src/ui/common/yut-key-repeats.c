#include "yut-key-repeats.h"

/* A release can go to another widget. No keyboard waits this long before it repeats. */
#define LONGEST_DELAY_MILLISECONDS 800

typedef struct
{
  guint code;
  guint32 time;
} Held;
static gboolean
pressed_cb (GtkEventController *keys, guint key, guint code, GdkModifierType state, Held *held)
{
  guint32 time = gtk_event_controller_get_current_event_time (keys);
  gboolean repeats = held->code == code && time - held->time < LONGEST_DELAY_MILLISECONDS;
  gboolean may_repeat = (key >= GDK_KEY_Left && key <= GDK_KEY_Down) || key == GDK_KEY_Tab
                        || key == GDK_KEY_ISO_Left_Tab || (state & GDK_CONTROL_MASK) != 0;

  *held = (Held){ code, time };

  return repeats && !may_repeat;
}

static gboolean
event_cb (GtkEventController *controller, GdkEvent *event, Held *held)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_RELEASE)
    held->code = 0;

  return gdk_event_get_event_type (event) == GDK_KEY_PRESS
         && pressed_cb (controller, gdk_key_event_get_keyval (event),
                        gdk_key_event_get_keycode (event), gdk_event_get_modifier_state (event),
                        held);
}

static void
forget_key (Held *held)
{
  held->code = 0;
}

void
yut_widget_ignore_key_repeats (GtkWidget *widget)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Held *held = g_new0 (Held, 1);

  g_object_set_data_full (G_OBJECT (widget), "yut-held-key", held, g_free);
  g_signal_connect (events, "event", G_CALLBACK (event_cb), held);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (forget_key), held);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, events);
  gtk_widget_add_controller (widget, focus);
}
