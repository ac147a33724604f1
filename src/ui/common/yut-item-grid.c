#include "yut-item-grid.h"

#include "yut-values.h"
#include "yut-widgets.h"

struct _YutItemGrid
{
  GtkWidget parent_instance;

  GListModel *model;
  guint columns;
  GtkListBoxCreateWidgetFunc factory;
  gpointer factory_data;
};

G_DEFINE_FINAL_TYPE (YutItemGrid, yut_item_grid, GTK_TYPE_WIDGET)

enum
{
  PROP_MODEL = 1,
  PROP_COLUMNS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
arrange (YutItemGrid *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  guint columns = self->columns > 0 ? self->columns : G_MAXUINT;
  guint index = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child), index++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, child), "column", index % columns,
                  "row", index / columns, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), index > 0);
}

static void
items_changed_cb (YutItemGrid *self, guint position, guint removed, guint added)
{
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (guint i = 0; next != NULL && i < position + removed; i++)
    {
      GtkWidget *child = next;

      next = gtk_widget_get_next_sibling (child);
      if (i >= position)
        gtk_widget_unparent (child);
    }

  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (self->model, i);

      gtk_widget_insert_before (self->factory (item, self->factory_data), GTK_WIDGET (self), next);
    }

  arrange (self);
}

static void
set_model (YutItemGrid *self, GListModel *model)
{
  if (self->model == model)
    return;

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_set_object (&self->model, model);
  if (model != NULL)
    g_signal_connect_object (model, "items-changed", G_CALLBACK (items_changed_cb), self,
                             G_CONNECT_SWAPPED);
  items_changed_cb (self, 0, G_MAXUINT, model != NULL ? g_list_model_get_n_items (model) : 0);
}

static void
yut_item_grid_dispose (GObject *object)
{
  YutItemGrid *self = YUT_ITEM_GRID (object);

  set_model (self, NULL);

  G_OBJECT_CLASS (yut_item_grid_parent_class)->dispose (object);
}

static void
yut_item_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutItemGrid *self = YUT_ITEM_GRID (object);

  switch (id)
    {
    case PROP_MODEL:
      set_model (self, g_value_get_object (value));
      break;
    case PROP_COLUMNS:
      self->columns = g_value_get_uint (value);
      arrange (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_item_grid_class_init (YutItemGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_item_grid_dispose;
  object_class->set_property = yut_item_grid_set_property;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_WRITE);
  properties[PROP_COLUMNS] =
      g_param_spec_uint ("columns", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "items");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
yut_item_grid_init (YutItemGrid *self)
{
  gtk_grid_layout_set_column_homogeneous (
      GTK_GRID_LAYOUT (gtk_widget_get_layout_manager (GTK_WIDGET (self))), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
yut_item_grid_set_factory (YutItemGrid *self, GtkListBoxCreateWidgetFunc factory, gpointer data)
{
  self->factory = factory;
  self->factory_data = data;
}
