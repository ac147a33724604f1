#include "yut-history-view.h"

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-history.h"

struct _YutHistoryView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *spinner;
  AdwStatusPage *empty;
  AdwBin *content;
  YutHistory *history;
};

G_DEFINE_FINAL_TYPE (YutHistoryView, yut_history_view, ADW_TYPE_BIN)

enum
{
  PROP_HISTORY = 1,
  PROP_CONTENT,
  PROP_DESCRIPTION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
show_state (YutHistoryView *self)
{
  GtkWidget *loaded = g_list_model_get_n_items (yut_history_get_games (self->history)) > 0
                          ? GTK_WIDGET (self->content)
                          : GTK_WIDGET (self->empty);

  gtk_stack_set_visible_child (self->stack,
                               yut_history_is_loading (self->history) ? self->spinner : loaded);
}

static void
loading_cb (YutHistoryView *self)
{
  show_state (self);
  if (!yut_history_is_loading (self->history) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      yut_announce_unread (self);
      gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
    }
}

static void
set_history (YutHistoryView *self, YutHistory *history)
{
  if (!g_set_object (&self->history, history))
    return;

  g_signal_connect_object (history, "notify::loading", G_CALLBACK (loading_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (yut_history_get_games (history), "items-changed",
                           G_CALLBACK (show_state), self, G_CONNECT_SWAPPED);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HISTORY]);
  show_state (self);
}

static void
yut_history_view_finalize (GObject *object)
{
  YutHistoryView *self = YUT_HISTORY_VIEW (object);

  g_clear_object (&self->history);

  G_OBJECT_CLASS (yut_history_view_parent_class)->finalize (object);
}

static void
yut_history_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutHistoryView *self = YUT_HISTORY_VIEW (object);

  switch (id)
    {
    case PROP_HISTORY:
      g_value_set_object (value, self->history);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_history_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutHistoryView *self = YUT_HISTORY_VIEW (object);

  switch (id)
    {
    case PROP_HISTORY:
      set_history (self, g_value_get_object (value));
      break;
    case PROP_CONTENT:
      adw_bin_set_child (self->content, g_value_get_object (value));
      break;
    case PROP_DESCRIPTION:
      adw_status_page_set_description (self->empty, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_history_view_class_init (YutHistoryViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = yut_history_view_finalize;
  object_class->get_property = yut_history_view_get_property;
  object_class->set_property = yut_history_view_set_property;

  properties[PROP_HISTORY] =
      g_param_spec_object ("history", NULL, NULL, YUT_TYPE_HISTORY, YUT_PARAM_READWRITE);
  properties[PROP_CONTENT] =
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_DESCRIPTION] =
      g_param_spec_string ("description", NULL, NULL, NULL, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/history/yut-history-view.ui");
  gtk_widget_class_bind_template_child (widget_class, YutHistoryView, stack);
  gtk_widget_class_bind_template_child (widget_class, YutHistoryView, spinner);
  gtk_widget_class_bind_template_child (widget_class, YutHistoryView, empty);
  gtk_widget_class_bind_template_child (widget_class, YutHistoryView, content);
}

static void
yut_history_view_init (YutHistoryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
