#include "yut-page.h"

#include "yut-language.h"
#include "yut-widgets.h"

typedef struct
{
  AdwWindowTitle *window_title;
  GtkWidget *back_button;
  AdwBin *tools_bin;
  AdwBin *content_bin;
  GtkMenuButton *menu_button;

  YutSession *session;
  GtkWidget *focus_widget;
  GCancellable *cancellable;
} YutPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (YutPage, yut_page, ADW_TYPE_BIN)

/* For the pages' templates. */
enum
{
  PROP_TITLE = 1,
  PROP_TOOLS,
  PROP_CONTENT
};

/* Most pages are left without their menu being opened, and it is a large part of making one. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  builder = gtk_builder_new_from_resource ("/yutnori/yut-main-menu.ui");
  for (const YutLanguage *language = yut_languages; language->code != NULL; language++)
    {
      g_autofree char *action = g_strconcat ("app.language::", language->code, NULL);

      g_menu_append (G_MENU (gtk_builder_get_object (builder, "language_section")), language->name,
                     action);
    }

  gtk_menu_button_set_menu_model (button,
                                  G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
}

static void
yut_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutPage *self = YUT_PAGE (object);
  const YutPagePrivate *priv = yut_page_get_instance_private (self);

  switch (id)
    {
    case PROP_TITLE:
      yut_page_set_title (self, g_value_get_string (value), "");
      break;
    case PROP_TOOLS:
      adw_bin_set_child (priv->tools_bin, g_value_get_object (value));
      break;
    case PROP_CONTENT:
      yut_page_set_content (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static gboolean
yut_page_grab_focus (GtkWidget *widget)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (YUT_PAGE (widget));
  GtkWidget *content = adw_bin_get_child (priv->content_bin);

  return gtk_widget_grab_focus (priv->focus_widget != NULL ? priv->focus_widget : content)
         || gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD)
         || gtk_widget_grab_focus (priv->back_button);
}

/* A page can outlive its place in the window, while one of its buttons is being handled. */
static void
yut_page_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (yut_page_get_cancellable (YUT_PAGE (widget)));

  GTK_WIDGET_CLASS (yut_page_parent_class)->unroot (widget);
}

static void
yut_page_finalize (GObject *object)
{
  YutPagePrivate *priv = yut_page_get_instance_private (YUT_PAGE (object));

  g_clear_object (&priv->session);
  g_clear_object (&priv->cancellable);

  G_OBJECT_CLASS (yut_page_parent_class)->finalize (object);
}

static void
yut_page_class_init (YutPageClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_page_set_property;
  object_class->finalize = yut_page_finalize;
  widget_class->grab_focus = yut_page_grab_focus;
  widget_class->focus = yut_bin_focus;
  widget_class->unroot = yut_page_unroot;

  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (
      object_class, PROP_TOOLS, g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_CONTENT,
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags));

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-page.ui");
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

GtkWidget *
yut_page_new (GType type, YutSession *session, gboolean can_go_back)
{
  YutPage *self = g_object_new (type, NULL);
  YutPagePrivate *priv = yut_page_get_instance_private (self);

  priv->session = g_object_ref (session);
  priv->cancellable = g_cancellable_new ();
  gtk_widget_set_visible (priv->back_button, can_go_back);
  YUT_PAGE_GET_CLASS (self)->populate (self);

  return GTK_WIDGET (self);
}

YutSession *
yut_page_get_session (YutPage *self)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (self);

  return priv->session;
}

GCancellable *
yut_page_get_cancellable (YutPage *self)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (self);

  return priv->cancellable;
}

void
yut_page_set_title (YutPage *self, const char *title, const char *subtitle)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (self);

  adw_window_title_set_title (priv->window_title, title);
  adw_window_title_set_subtitle (priv->window_title, subtitle);
}

void
yut_page_set_content (YutPage *self, GtkWidget *content)
{
  const YutPagePrivate *priv = yut_page_get_instance_private (self);

  gtk_widget_set_vexpand (content, TRUE);
  adw_bin_set_child (priv->content_bin, content);
}

void
yut_page_set_focus_widget (YutPage *self, GtkWidget *widget)
{
  YutPagePrivate *priv = yut_page_get_instance_private (self);

  priv->focus_widget = widget;
}
