#include "yut-chooser-guard.h"

#include "yut-widgets.h"

/* NULL within a list that is open already. */
static GtkWidget *
find_chooser (GtkWidget *widget)
{
  for (; widget != NULL && !GTK_IS_POPOVER (widget); widget = gtk_widget_get_parent (widget))
    if (ADW_IS_COMBO_ROW (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_MENU_BUTTON (widget))
      return widget;

  return NULL;
}

static gboolean
is_out_of_sight (GtkWidget *chooser, GtkWidget *pages)
{
  graphene_rect_t box;

  return gtk_stack_get_transition_running (GTK_STACK (pages))
         || !gtk_widget_compute_bounds (chooser, pages, &box) || box.origin.y + box.size.height < 0
         || box.origin.y > (float) gtk_widget_get_height (pages);
}

static gboolean
holds_back (GtkWidget *pages, GtkWidget *target)
{
  GtkWidget *chooser = find_chooser (target);

  if (chooser == NULL || !is_out_of_sight (chooser, pages))
    return FALSE;

  yut_widget_reveal (chooser);

  return TRUE;
}

static gboolean
activate_key (GtkWidget *pages, GVariant *arguments, gpointer data)
{
  return holds_back (pages, gtk_root_get_focus (gtk_widget_get_root (pages)));
}

static void
pressed_cb (GtkGesture *gesture, int n_presses, double x, double y, GtkWidget *pages)
{
  if (holds_back (pages, gtk_widget_pick (pages, x, y, GTK_PICK_DEFAULT)))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

void
yut_guard_choosers (GtkStack *pages)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (
          gtk_shortcut_trigger_parse_string ("space|KP_Space|Return|ISO_Enter|KP_Enter"),
          gtk_callback_action_new (activate_key, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (pages), keys);

  g_signal_connect (clicks, "pressed", G_CALLBACK (pressed_cb), pages);
  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (pages), clicks);
}

static gboolean
unmap_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  for (GtkWidget *child = gtk_widget_get_first_child (g_value_get_object (&values[0]));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_popdown (GTK_POPOVER (child));

  return TRUE;
}

void
yut_popovers_close_with_their_parents (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("unmap", G_TYPE_FROM_CLASS (widget_class)), 0,
                              unmap_hook, NULL, NULL);
}
