#include "yut-bindings.h"

#include "yut-announcer.h"
#include "yut-widgets.h"

typedef struct
{
  GtkExpressionWatch *watch;
  GtkWidget *widget;
  YutFollowFunc func;
  gconstpointer data;
} Follower;

static void
changed_cb (gpointer data)
{
  const Follower *follower = data;
  g_auto (GValue) value = G_VALUE_INIT;

  if (gtk_expression_watch_evaluate (follower->watch, &value))
    follower->func (follower->widget, &value, follower->data);
}

static void
stop_following (GtkWidget *widget, gpointer data)
{
  Follower *follower = data;

  g_signal_handlers_disconnect_by_data (widget, follower);
  gtk_expression_watch_unwatch (follower->watch);
  gtk_expression_watch_unref (follower->watch);
  g_free (follower);
}

static GtkExpression *
parse_path (GType type, const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, ".", -1);
  GtkExpression *expression = NULL;

  for (guint i = 0; names[i] != NULL; i++)
    {
      expression = gtk_property_expression_new (type, expression, names[i]);
      type = gtk_expression_get_value_type (expression);
    }

  return expression;
}

static void
set_style (GtkWidget *widget, const GValue *value, gconstpointer style_class)
{
  yut_widget_set_style (widget, style_class, g_value_get_boolean (value));
}

static void
set_accessible_label (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  const char *text = g_value_get_string (value);

  yut_widget_set_accessible_label (widget, text != NULL ? text : "");
}

static void
set_accessible_description (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  yut_widget_set_accessible_description (widget, g_value_get_string (value));
}

static gboolean
has_text (gpointer self, const char *text)
{
  return text != NULL && *text != '\0';
}

static gboolean
is_set (gpointer self, gconstpointer object)
{
  return object != NULL;
}

static gboolean
is_false (gpointer self, gboolean value)
{
  return !value;
}

static GtkOrientation
orientation_for (gpointer self, gboolean is_narrow)
{
  return is_narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
}

void
yut_follow (
    gpointer widget, gpointer source, const char *path, YutFollowFunc func, gconstpointer data)
{
  GtkExpression *expression = parse_path (G_OBJECT_TYPE (source), path);
  Follower *follower = g_new (Follower, 1);

  *follower = (Follower){ NULL, widget, func, data };
  follower->watch = gtk_expression_watch_ref (
      gtk_expression_watch (expression, source, changed_cb, follower, NULL));
  gtk_expression_unref (expression);
  g_signal_connect (widget, "destroy", G_CALLBACK (stop_following), follower);
  changed_cb (follower);
}

void
yut_bind_style (gpointer widget, const char *style_class, gpointer source, const char *path)
{
  yut_follow (widget, source, path, set_style, style_class);
}

void
yut_bind_accessible_label (gpointer widget, gpointer source, const char *path)
{
  yut_follow (widget, source, path, set_accessible_label, NULL);
}

void
yut_bind_accessible_description (gpointer widget, gpointer source, const char *path)
{
  yut_follow (widget, source, path, set_accessible_description, NULL);
}

GBinding *
yut_bind_both_ways (gpointer source,
                    const char *property,
                    gpointer widget,
                    const char *widget_property)
{
  return g_object_bind_property (source, property, widget, widget_property,
                                 G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

void
yut_widget_class_bind_closures (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, is_set);
  gtk_widget_class_bind_template_callback (widget_class, is_false);
  gtk_widget_class_bind_template_callback (widget_class, orientation_for);
}
