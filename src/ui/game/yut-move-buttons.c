#include "yut-move-buttons.h"

#include "yut-bindings.h"
#include "yut-game.h"
#include "yut-item-grid.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define MOST_SIDE_BY_SIDE 2

struct _YutMoveButtons
{
  GtkBox parent_instance;

  YutItemGrid *held;
  YutItemGrid *variants;
  YutGame *game;
};

G_DEFINE_FINAL_TYPE (YutMoveButtons, yut_move_buttons, GTK_TYPE_BOX)

enum
{
  PROP_GAME = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
label_held (GtkWidget *button, const GValue *count, gconstpointer result)
{
  const char *name = yut_words_throw (GPOINTER_TO_UINT (result));
  g_autofree char *several = g_strdup_printf ("%s ×%u", name, g_value_get_uint (count));

  gtk_button_set_label (GTK_BUTTON (button), g_value_get_uint (count) > 1 ? several : name);
}

static GtkWidget *
make_held (gpointer item, gpointer data)
{
  YutThrow result = yut_held_throw_get_result (item);
  g_autofree char *steps = yut_words_steps (result);
  GtkWidget *button = yut_button_new ("");

  gtk_widget_set_tooltip_text (button, steps);
  yut_actionable_set_number (button, "game.select-throw", result);
  yut_follow (button, item, "count", label_held, GUINT_TO_POINTER (result));
  yut_bind_style (button, "chosen", item, "chosen");
  yut_bind_style (button, "can-move", item, "can-move");

  return button;
}

static void
variant_motion_cb (YutMoveButtons *self, double x, double y, GtkEventController *controller)
{
  GVariant *index = gtk_actionable_get_action_target_value (
      GTK_ACTIONABLE (gtk_event_controller_get_widget (controller)));
  YutMoveSelection *selection = yut_game_get_selection (self->game);

  /* Not for a button that merely appeared under a resting pointer. */
  if (gtk_event_controller_get_current_event_time (controller) != GDK_CURRENT_TIME)
    yut_move_selection_select (
        selection, yut_move_selection_get_moves (selection)->moves[g_variant_get_uint32 (index)]);
}

static GtkWidget *
make_variant (gpointer item, gpointer data)
{
  YutMoveButtons *self = data;
  GtkWidget *button = yut_button_new_for_item (item, "game.move");
  GtkEventController *motion = gtk_event_controller_motion_new ();
  g_autoptr (GListModel) variants = NULL;

  g_object_get (yut_game_get_selection (self->game), "variants", &variants, NULL);
  g_object_set (self->variants, "columns",
                g_list_model_get_n_items (variants) > MOST_SIDE_BY_SIDE ? 1 : 0, NULL);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (variant_motion_cb), self);
  gtk_widget_add_controller (button, motion);
  yut_bind_style (button, "chosen", item, "chosen");

  return button;
}

static void
reveal_variants (GtkWidget *grid, const GValue *visible, gconstpointer data)
{
  yut_widget_reveal (grid);
}

static void
yut_move_buttons_dispose (GObject *object)
{
  YutMoveButtons *self = YUT_MOVE_BUTTONS (object);

  g_clear_object (&self->game);

  G_OBJECT_CLASS (yut_move_buttons_parent_class)->dispose (object);
}

static void
yut_move_buttons_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutMoveButtons *self = YUT_MOVE_BUTTONS (object);

  switch (id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_move_buttons_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutMoveButtons *self = YUT_MOVE_BUTTONS (object);

  switch (id)
    {
    case PROP_GAME:
      if (g_set_object (&self->game, g_value_get_object (value)))
        g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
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
  object_class->get_property = yut_move_buttons_get_property;
  object_class->set_property = yut_move_buttons_set_property;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, YUT_TYPE_GAME, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_ITEM_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-move-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, YutMoveButtons, held);
  gtk_widget_class_bind_template_child (widget_class, YutMoveButtons, variants);
}

static void
yut_move_buttons_init (YutMoveButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_item_grid_set_factory (self->held, make_held, NULL);
  yut_item_grid_set_factory (self->variants, make_variant, self);
  yut_follow (self->variants, self->variants, "visible", reveal_variants, NULL);
}
