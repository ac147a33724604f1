#include "yut-move-buttons.h"

#include "yut-bindings.h"
#include "yut-item-grid.h"
#include "yut-widgets.h"

#define COLUMNS 2

struct _YutMoveButtons
{
  AdwBin parent_instance;

  YutItemGrid *grid;
  GListModel *variants;
};

G_DEFINE_FINAL_TYPE (YutMoveButtons, yut_move_buttons, ADW_TYPE_BIN)

enum
{
  PROP_VARIANTS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GtkWidget *
make_variant (gpointer item, gpointer data)
{
  YutMoveButtons *self = data;
  GtkWidget *button = yut_button_new_for_item (item, "game.move");
  yut_widget_set_style (GTK_WIDGET (self), "crowded",
                        g_list_model_get_n_items (self->variants) > COLUMNS);
  yut_button_preview_with (button, "game.point-at-move", "game.point-away");
  yut_bind_style (button, "chosen", item, "chosen");

  return button;
}

static void
yut_move_buttons_dispose (GObject *object)
{
  YutMoveButtons *self = YUT_MOVE_BUTTONS (object);

  g_clear_object (&self->variants);

  G_OBJECT_CLASS (yut_move_buttons_parent_class)->dispose (object);
}

static void
yut_move_buttons_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutMoveButtons *self = YUT_MOVE_BUTTONS (object);

  switch (id)
    {
    case PROP_VARIANTS:
      g_set_object (&self->variants, g_value_get_object (value));
      g_object_set (self->grid, "model", self->variants, NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_move_buttons_class_init (YutMoveButtonsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_move_buttons_dispose;
  object_class->set_property = yut_move_buttons_set_property;

  properties[PROP_VARIANTS] =
      g_param_spec_object ("variants", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "variants");
}

static void
yut_move_buttons_init (YutMoveButtons *self)
{
  self->grid = g_object_new (YUT_TYPE_ITEM_GRID, "columns", COLUMNS, NULL);
  yut_item_grid_set_factory (self->grid, make_variant, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
  g_object_bind_property (self->grid, "visible", self, "visible", G_BINDING_SYNC_CREATE);
}
