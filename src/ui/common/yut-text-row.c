#include "yut-text-row.h"

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-text-column.h"
#include "yut-widgets.h"

typedef struct
{
  GtkBox *box;
  YutTextColumn *text;
} YutTextRowPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (YutTextRow, yut_text_row, ADW_TYPE_PREFERENCES_ROW)

enum
{
  PROP_SUBTITLE = 1,
  PROP_PREFIX,
  PROP_SUFFIX,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
activate_prefix_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutTextRowPrivate *priv = yut_text_row_get_instance_private (YUT_TEXT_ROW (widget));

  gtk_widget_activate (gtk_widget_get_first_child (GTK_WIDGET (priv->box)));
}

static void
activate_suffix_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutTextRowPrivate *priv = yut_text_row_get_instance_private (YUT_TEXT_ROW (widget));

  gtk_widget_activate (gtk_widget_get_last_child (GTK_WIDGET (priv->box)));
}

static void
show_checked (GtkWidget *row, const GValue *active, gconstpointer data)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_CHECKED,
                               g_value_get_boolean (active) ? GTK_ACCESSIBLE_TRISTATE_TRUE
                                                            : GTK_ACCESSIBLE_TRISTATE_FALSE,
                               -1);
}

/* The row stands for its radio button, so that a choice is one stop and is heard once. */
static void
stand_for (GtkWidget *row, GtkWidget *prefix)
{
  if (!GTK_IS_CHECK_BUTTON (prefix))
    return;

  gtk_widget_set_can_focus (prefix, FALSE);
  yut_follow (row, prefix, "active", show_checked, NULL);
}

static void
yut_text_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const YutTextRowPrivate *priv = yut_text_row_get_instance_private (YUT_TEXT_ROW (object));

  switch (id)
    {
    case PROP_SUBTITLE:
      g_object_set_property (G_OBJECT (priv->text), "subtitle", value);
      if (g_value_get_string (value) != NULL)
        yut_widget_set_accessible_description (GTK_WIDGET (object), g_value_get_string (value));
      break;
    case PROP_PREFIX:
      gtk_box_prepend (priv->box, g_value_get_object (value));
      stand_for (GTK_WIDGET (object), g_value_get_object (value));
      break;
    case PROP_SUFFIX:
      gtk_box_append (priv->box, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_text_row_class_init (YutTextRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_text_row_set_property;

  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, YUT_PARAM_WRITE);
  properties[PROP_PREFIX] =
      g_param_spec_object ("prefix", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_SUFFIX] =
      g_param_spec_object ("suffix", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "row.activate-prefix", NULL,
                                   activate_prefix_action);
  gtk_widget_class_install_action (widget_class, "row.activate-suffix", NULL,
                                   activate_suffix_action);

  g_type_ensure (YUT_TYPE_TEXT_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/common/yut-text-row.ui");
  gtk_widget_class_bind_template_child_private (widget_class, YutTextRow, box);
  gtk_widget_class_bind_template_child_private (widget_class, YutTextRow, text);
}

static void
yut_text_row_init (YutTextRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_bind_accessible_label (self, self, "title");
}

static gboolean
value_to_active (GBinding *binding, const GValue *value, GValue *active, gpointer own)
{
  g_value_set_boolean (active, g_value_get_uint (value) == GPOINTER_TO_UINT (own));

  return TRUE;
}

static gboolean
active_to_value (GBinding *binding, const GValue *active, GValue *value, gpointer own)
{
  g_value_set_uint (value, GPOINTER_TO_UINT (own));

  return g_value_get_boolean (active);
}

GtkWidget *
yut_radio_row_new (GtkCheckButton *sibling,
                   const char *title,
                   const char *subtitle,
                   GtkCheckButton **radio)
{
  GtkWidget *row;

  *radio = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", sibling, "valign", GTK_ALIGN_CENTER, NULL);
  row = g_object_new (YUT_TYPE_TEXT_ROW, "title", title, "subtitle", subtitle, "prefix", *radio,
                      "action-name", "row.activate-prefix", "accessible-role",
                      GTK_ACCESSIBLE_ROLE_RADIO, NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (*radio), GTK_ACCESSIBLE_RELATION_LABELLED_BY, row,
                                  NULL, -1);

  return row;
}

GtkCheckButton *
yut_group_add_radio (AdwPreferencesGroup *group,
                     GtkCheckButton *sibling,
                     const char *title,
                     const char *subtitle)
{
  GtkCheckButton *radio;

  adw_preferences_group_add (group, yut_radio_row_new (sibling, title, subtitle, &radio));

  return radio;
}

void
yut_radio_bind (GtkCheckButton *radio, gpointer source, const char *property, guint value)
{
  g_object_bind_property_full (source, property, radio, "active",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE, value_to_active,
                               active_to_value, GUINT_TO_POINTER (value), NULL);
}
