#include "yut-page.h"

#include "yut-main-menu.h"
#include "yut-widgets.h"

typedef struct
{
  AdwHeaderBar *header_bar;
  AdwWindowTitle *window_title;
  GtkWidget *back_button;
  AdwBin *tools_bin;
  AdwBin *content_bin;
  GtkMenuButton *menu_button;

  YutSession *session;
  gboolean is_narrow;
  GtkWidget *focus_widget;
  /* A weak pointer. */
  GtkWidget *last_focus;
  guint due_timer;
} YutPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (YutPage, yut_page, ADW_TYPE_BIN)

enum
{
  PROP_SESSION = 1,
  PROP_NARROW,
  PROP_TITLE,
  PROP_SUBTITLE,
  PROP_HEADING,
  PROP_TOOLS,
  PROP_CONTENT,
  PROP_FOCUS_WIDGET,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* Most pages are left without their menu being opened. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenuModel) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  menu = yut_main_menu_new ();
  gtk_menu_button_set_menu_model (button, menu);
}

static void
take_focus (YutPage *self)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (self);

  if (priv->focus_widget != NULL && gtk_widget_grab_focus (priv->focus_widget))
    return;
  if (!gtk_widget_child_focus (GTK_WIDGET (priv->content_bin), GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus (priv->back_button);
}

static void
yut_page_finalize (GObject *object)
{
  YutPagePrivate *priv = yut_page_get_instance_private (YUT_PAGE (object));

  g_clear_weak_pointer (&priv->last_focus);
  g_clear_object (&priv->session);

  G_OBJECT_CLASS (yut_page_parent_class)->finalize (object);
}

static void
yut_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (YUT_PAGE (object));

  switch (id)
    {
    case PROP_SESSION:
      g_value_set_object (value, priv->session);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, priv->is_narrow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutPagePrivate *priv = yut_page_get_instance_private (YUT_PAGE (object));

  switch (id)
    {
    case PROP_SESSION:
      priv->session = g_value_dup_object (value);
      break;
    case PROP_NARROW:
      yut_set_boolean (object, pspec, &priv->is_narrow, g_value_get_boolean (value));
      break;
    case PROP_TITLE:
      adw_window_title_set_title (priv->window_title, g_value_get_string (value));
      break;
    case PROP_SUBTITLE:
      adw_window_title_set_subtitle (priv->window_title, g_value_get_string (value));
      break;
    case PROP_HEADING:
      adw_header_bar_set_title_widget (priv->header_bar, g_value_get_object (value));
      break;
    case PROP_TOOLS:
      adw_bin_set_child (priv->tools_bin, g_value_get_object (value));
      break;
    case PROP_CONTENT:
      adw_bin_set_child (priv->content_bin, g_value_get_object (value));
      break;
    case PROP_FOCUS_WIDGET:
      priv->focus_widget = g_value_get_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_page_class_init (YutPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = yut_page_finalize;
  object_class->get_property = yut_page_get_property;
  object_class->set_property = yut_page_set_property;

  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, YUT_TYPE_SESSION, YUT_PARAM_CONSTRUCT);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, YUT_PARAM_WRITE);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, YUT_PARAM_WRITE);
  properties[PROP_HEADING] =
      g_param_spec_object ("heading", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_TOOLS] =
      g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_CONTENT] =
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_FOCUS_WIDGET] =
      g_param_spec_object ("focus-widget", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  klass->open = take_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/common/yut-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, YutPage, header_bar);
  gtk_widget_class_bind_template_child_private (widget_class, YutPage, window_title);
  gtk_widget_class_bind_template_child_private (widget_class, YutPage, back_button);
  gtk_widget_class_bind_template_child_private (widget_class, YutPage, tools_bin);
  gtk_widget_class_bind_template_child_private (widget_class, YutPage, content_bin);
  gtk_widget_class_bind_template_child_private (widget_class, YutPage, menu_button);
}

static void
yut_page_init (YutPage *self)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (self);

  /* GTK looks for the template of the type that is being initialised, which is still this one. */
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (priv->menu_button, make_menu, NULL, NULL);
}

YutSession *
yut_page_get_session (YutPage *self)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (self);

  return priv->session;
}

char *
yut_page_dup_rules_title (YutPage *self, const YutSetup *setup)
{
  return yut_shelf_dup_title (
      yut_draft_get_shelf (yut_session_get_draft (yut_page_get_session (self))), setup);
}

void
yut_page_set_can_go_back (YutPage *self, gboolean can_go_back)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (self);

  gtk_widget_set_visible (priv->back_button, can_go_back);
}

void
yut_page_open (YutPage *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), TRUE);
  YUT_PAGE_GET_CLASS (self)->open (self);
}

void
yut_page_leave (YutPage *self)
{
  YutPagePrivate *priv = yut_page_get_instance_private (self);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  g_set_weak_pointer (&priv->last_focus, gtk_root_get_focus (root));
  gtk_root_set_focus (root, NULL);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  if (YUT_PAGE_GET_CLASS (self)->leave != NULL)
    YUT_PAGE_GET_CLASS (self)->leave (self);
}

void
yut_page_return (YutPage *self)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (self);
  GtkWidget *focus = priv->last_focus;

  gtk_widget_set_can_target (GTK_WIDGET (self), TRUE);
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self))
      && gtk_widget_is_visible (focus) && gtk_widget_is_sensitive (focus)
      && gtk_widget_get_focusable (focus))
    yut_widget_restore_focus (focus);
  else
    take_focus (self);
}

static gboolean
show_due (gpointer page)
{
  YutPagePrivate *priv = yut_page_get_instance_private (page);
  guint wait = yut_practice_find_next_due (yut_session_get_practice (priv->session));

  yut_session_update_skills (priv->session);
  priv->due_timer = wait > 0 ? g_timeout_add_seconds (wait, show_due, page) : 0;

  return G_SOURCE_REMOVE;
}

static void
stop_showing_due (YutPage *self)
{
  YutPagePrivate *priv = yut_page_get_instance_private (self);

  g_clear_handle_id (&priv->due_timer, g_source_remove);
}

void
yut_page_follow_due_practice (YutPage *self)
{
  g_signal_connect (self, "map", G_CALLBACK (show_due), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_showing_due), NULL);
}
