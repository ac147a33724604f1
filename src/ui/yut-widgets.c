#include "yut-widgets.h"

typedef struct
{
  YutIndexFunc callback;
  gpointer data;
  guint index;
} IndexedCall;

static void
indexed_click_cb (GtkButton *button, const IndexedCall *call)
{
  call->callback (call->data, call->index);
}

static void
free_call (gpointer call, GClosure *closure)
{
  g_free (call);
}

void
yut_widget_set_accessible_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
yut_widget_set_accessible_description (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

void
yut_widget_set_style (GtkWidget *widget, const char *style_class, gboolean is_on)
{
  if (is_on)
    gtk_widget_add_css_class (widget, style_class);
  else
    gtk_widget_remove_css_class (widget, style_class);
}

void
yut_widget_place (GtkWidget *child, GdkRectangle area)
{
  int minimum;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  area.width = MAX (area.width, minimum);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, area.width, &minimum, NULL, NULL, NULL);
  area.height = MAX (area.height, minimum);
  gtk_widget_size_allocate (child, &area, -1);
}

gboolean
yut_widget_holds_focus (GtkWidget *widget)
{
  return gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL;
}

gboolean
yut_widget_move_focus (GtkWidget *widget,
                       GtkDirectionType direction,
                       GtkWidget *const *children,
                       guint n_children)
{
  gboolean forwards =
      direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
  const GtkWidget *skip_to = gtk_widget_get_focus_child (widget);

  for (guint i = 0; i < n_children; i++)
    {
      GtkWidget *child = children[forwards ? i : n_children - 1 - i];

      if (child == skip_to)
        skip_to = NULL;
      if (child != NULL && skip_to == NULL && gtk_widget_child_focus (child, direction))
        return TRUE;
    }

  return FALSE;
}

gboolean
yut_bin_focus (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}

GtkShortcutController *
yut_widget_capture_keys (GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, controller);

  return GTK_SHORTCUT_CONTROLLER (controller);
}

void
yut_shortcuts_add (GtkShortcutController *controller,
                   const char *trigger,
                   GtkShortcutFunc callback,
                   gpointer data,
                   int argument)
{
  gtk_shortcut_controller_add_shortcut (
      controller, gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (trigger),
                                                   gtk_callback_action_new (callback, data, NULL),
                                                   "i", argument));
}

AdwAnimation *
yut_animation_new (GtkWidget *widget, AdwAnimationTargetFunc frame, GCallback done)
{
  AdwAnimation *animation = adw_timed_animation_new (
      widget, 0, 1, 1, adw_callback_animation_target_new (frame, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);
  if (done != NULL)
    g_signal_connect_swapped (animation, "done", done, widget);

  return animation;
}

gboolean
yut_animation_is_playing (AdwAnimation *animation)
{
  return adw_animation_get_state (animation) == ADW_ANIMATION_PLAYING;
}

void
yut_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

GtkWidget *
yut_label_new (const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  if (style_class != NULL)
    gtk_widget_add_css_class (label, style_class);

  return label;
}

void
yut_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

GtkWidget *
yut_button_new (const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  return button;
}

GtkWidget *
yut_icon_button_new (const char *icon, const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label,
                                    "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  yut_widget_set_accessible_label (button, label);

  return button;
}

GtkCheckButton *
yut_group_add_radio (AdwPreferencesGroup *group,
                     GtkCheckButton *sibling,
                     const char *title,
                     const char *subtitle)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "group", sibling, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, "subtitle",
                    subtitle != NULL ? subtitle : "", "activatable-widget", check, NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
  adw_preferences_group_add (group, row);

  return GTK_CHECK_BUTTON (check);
}

void
yut_button_connect_index (GtkWidget *button, YutIndexFunc callback, gpointer data, guint index)
{
  IndexedCall call = { callback, data, index };
  GClosure *closure =
      g_cclosure_new (G_CALLBACK (indexed_click_cb), g_memdup2 (&call, sizeof call), free_call);

  g_object_watch_closure (data, closure);
  g_signal_connect_closure (button, "clicked", closure, FALSE);
}
