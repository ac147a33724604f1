#include "yut-widgets.h"

static gboolean
scroll_into_view (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport != NULL && gtk_widget_get_mapped (widget)
      && gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                    &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);

  return G_SOURCE_REMOVE;
}

/* The first tick comes before the layout that the scrolling depends on. */
static gboolean
wait_for_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_add_tick_callback (widget, scroll_into_view, NULL, NULL);

  return G_SOURCE_REMOVE;
}

void
yut_widget_set_style (GtkWidget *widget, const char *style_class, gboolean is_on)
{
  /* GTK would tell of a change even where there is none. */
  if (gtk_widget_has_css_class (widget, style_class) == !!is_on)
    return;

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

void
yut_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

double
yut_widget_get_em (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return pango_units_to_double (pango_font_description_get_size (font));
}

void
yut_snapshot_append_pill (GtkSnapshot *snapshot, const graphene_rect_t *box, const GdkRGBA *colour)
{
  GskRoundedRect pill;

  gsk_rounded_rect_init_from_rect (&pill, box, box->size.height / 2);
  gtk_snapshot_push_rounded_clip (snapshot, &pill);
  gtk_snapshot_append_color (snapshot, colour, box);
  gtk_snapshot_pop (snapshot);
}

void
yut_widget_reveal (GtkWidget *widget)
{
  if (gtk_widget_get_visible (widget))
    gtk_widget_add_tick_callback (widget, wait_for_layout, NULL, NULL);
}

void
yut_widget_finish_composing (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  gboolean is_editable = FALSE;

  if (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus))
    g_object_get (focus, "editable", &is_editable, NULL);
  if (!is_editable)
    return;

  /* To the input method this is a loss of the focus, but a screen reader hears nothing of it. */
  g_object_set (focus, "editable", FALSE, NULL);
  g_object_set (focus, "editable", TRUE, NULL);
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

GtkWidget *
yut_label_new (const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  if (style_class != NULL)
    gtk_widget_add_css_class (label, style_class);

  return label;
}

GtkWidget *
yut_button_new (const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  return button;
}

void
yut_actionable_set_number (GtkWidget *widget, const char *action, guint number)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "u", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), action);
}

PangoLayout *
yut_widget_lay_out_line (GtkWidget *widget, const char *text, float room, gboolean is_bold)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (
      attributes, pango_attr_weight_new (is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, pango_units_from_double (MAX (room, 0)));

  return layout;
}
