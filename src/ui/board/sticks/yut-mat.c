#include "yut-mat.h"

#include <adwaita.h>

#include "yut-token.h"

struct _YutMat
{
  GtkButton parent_instance;

  YutSticksView *sticks;
  GtkLabel *invitation;
  AdwBin *result;
};

G_DEFINE_FINAL_TYPE (YutMat, yut_mat, GTK_TYPE_BUTTON)

enum
{
  PROP_INVITATION = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
invite (YutMat *self, const char *text)
{
  gtk_label_set_text (self->invitation, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->invitation), text != NULL);
}

static void
swept_cb (YutMat *self, double x, double y, GtkGesture *gesture)
{
  if (gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
flicked_cb (YutMat *self, double x, double y, GtkGestureSingle *gesture)
{
  if (gtk_gesture_get_sequence_state (GTK_GESTURE (gesture),
                                      gtk_gesture_single_get_current_sequence (gesture))
      != GTK_EVENT_SEQUENCE_CLAIMED)
    return;

  yut_sticks_view_set_flick (self->sticks, x, y);
  g_signal_emit_by_name (self, "clicked");
  yut_sticks_view_set_flick (self->sticks, 0, 0);
}

static void
yut_mat_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutMat *self = YUT_MAT (object);

  switch (id)
    {
    case PROP_INVITATION:
      invite (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_mat_class_init (YutMatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_mat_set_property;

  properties[PROP_INVITATION] =
      g_param_spec_string ("invitation", NULL, NULL, NULL, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_STICKS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/board/sticks/yut-mat.ui");
  gtk_widget_class_bind_template_child (widget_class, YutMat, sticks);
  gtk_widget_class_bind_template_child (widget_class, YutMat, invitation);
  gtk_widget_class_bind_template_child (widget_class, YutMat, result);
  gtk_widget_class_bind_template_callback (widget_class, swept_cb);
  gtk_widget_class_bind_template_callback (widget_class, flicked_cb);
}

static void
yut_mat_init (YutMat *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
}

YutSticksView *
yut_mat_get_sticks (YutMat *self)
{
  return self->sticks;
}

void
yut_mat_add_overlay (YutMat *self, GtkWidget *widget)
{
  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_button_get_child (GTK_BUTTON (self))), widget);
}

void
yut_mat_name_result (YutMat *self, int result)
{
  adw_bin_set_child (self->result, result >= 0 ? yut_token_new (result, 1, FALSE) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->result), result >= 0);
}
