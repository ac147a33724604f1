#include "yut-clock-label.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-page.h"
#include "yut-sound.h"
#include "yut-widgets.h"

struct _YutClockLabel
{
  AdwBin parent_instance;

  GtkLabel *label;
  /* While it is mapped. */
  YutPage *page;
};

G_DEFINE_FINAL_TYPE (YutClockLabel, yut_clock_label, ADW_TYPE_BIN)

static YutGameClock *
get_clock (const YutClockLabel *self)
{
  return yut_session_get_clock (yut_page_get_session (self->page));
}

static GdkToplevel *
get_toplevel (YutClockLabel *self)
{
  return GDK_TOPLEVEL (gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self))));
}

static void
show_time (YutClockLabel *self)
{
  g_autofree char *text = NULL;
  gboolean is_urgent;

  g_object_get (get_clock (self), "text", &text, "urgent", &is_urgent, NULL);
  gtk_label_set_text (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->label), text != NULL);
  yut_widget_set_style (GTK_WIDGET (self->label), "urgent", is_urgent);
}

/* A page that is being left takes no more presses, and is still mapped while it slides away. */
static void
follow_screen (YutClockLabel *self)
{
  yut_game_clock_set_on_screen (
      get_clock (self),
      gtk_widget_get_can_target (GTK_WIDGET (self->page))
          && (gdk_toplevel_get_state (get_toplevel (self)) & GDK_TOPLEVEL_STATE_MINIMIZED) == 0);
}

static void
said_cb (YutClockLabel *self, const char *news)
{
  yut_sound_play (YUT_SOUND_ROLL);
  yut_announce_toast (self, yut_toast_new (news), news);
}

static void
yut_clock_label_map (GtkWidget *widget)
{
  YutClockLabel *self = YUT_CLOCK_LABEL (widget);

  self->page = YUT_PAGE (gtk_widget_get_ancestor (widget, YUT_TYPE_PAGE));
  g_signal_connect_swapped (get_clock (self), "notify", G_CALLBACK (show_time), self);
  g_signal_connect_swapped (get_clock (self), "said", G_CALLBACK (said_cb), self);
  g_signal_connect_swapped (self->page, "notify::can-target", G_CALLBACK (follow_screen), self);
  g_signal_connect_swapped (get_toplevel (self), "notify::state", G_CALLBACK (follow_screen), self);
  show_time (self);
  follow_screen (self);

  GTK_WIDGET_CLASS (yut_clock_label_parent_class)->map (widget);
}

static void
yut_clock_label_unmap (GtkWidget *widget)
{
  YutClockLabel *self = YUT_CLOCK_LABEL (widget);

  g_signal_handlers_disconnect_by_data (get_clock (self), self);
  g_signal_handlers_disconnect_by_data (self->page, self);
  g_signal_handlers_disconnect_by_data (get_toplevel (self), self);
  yut_game_clock_set_on_screen (get_clock (self), FALSE);
  self->page = NULL;

  GTK_WIDGET_CLASS (yut_clock_label_parent_class)->unmap (widget);
}

static void
yut_clock_label_class_init (YutClockLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = yut_clock_label_map;
  widget_class->unmap = yut_clock_label_unmap;
  gtk_widget_class_set_css_name (widget_class, "clock");
}

static void
yut_clock_label_init (YutClockLabel *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "visible", FALSE,
                              "tooltip-text", _ ("Time Left"), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
}
