#include "yut-saved-game-row.h"

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-saved-game.h"
#include "yut-text-column.h"
#include "yut-widgets.h"

struct _YutSavedGameRow
{
  GtkBox parent_instance;

  GtkWidget *resume_button;
  GtkWidget *play_button;
  GtkWidget *delete_button;
  YutSavedGame *item;
};

G_DEFINE_FINAL_TYPE (YutSavedGameRow, yut_saved_game_row, GTK_TYPE_BOX)

enum
{
  PROP_ITEM = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
aim_button (YutSavedGameRow *self, GtkWidget *button, const char *action, const char *spoken)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "^ay",
                                    yut_saved_game_get_path (self->item));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  yut_widget_set_accessible_description (button, spoken);
}

static void
set_item (YutSavedGameRow *self, YutSavedGame *item)
{
  g_autofree char *title = NULL;
  g_autofree char *details = NULL;
  g_autofree char *spoken = NULL;

  if (!g_set_object (&self->item, item))
    return;

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ITEM]);
  if (item == NULL)
    return;

  g_object_get (item, "title", &title, "details", &details, NULL);
  spoken = g_strjoin ("\n", title, details, NULL);
  aim_button (self, self->resume_button, "recent.resume", spoken);
  aim_button (self, self->play_button, "recent.play-back", spoken);
  aim_button (self, self->delete_button, "recent.delete", spoken);
}

static void
yut_saved_game_row_dispose (GObject *object)
{
  YutSavedGameRow *self = YUT_SAVED_GAME_ROW (object);

  g_clear_object (&self->item);

  G_OBJECT_CLASS (yut_saved_game_row_parent_class)->dispose (object);
}

static void
yut_saved_game_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutSavedGameRow *self = YUT_SAVED_GAME_ROW (object);

  switch (id)
    {
    case PROP_ITEM:
      g_value_set_object (value, self->item);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_saved_game_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutSavedGameRow *self = YUT_SAVED_GAME_ROW (object);

  switch (id)
    {
    case PROP_ITEM:
      set_item (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_saved_game_row_class_init (YutSavedGameRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_saved_game_row_dispose;
  object_class->get_property = yut_saved_game_row_get_property;
  object_class->set_property = yut_saved_game_row_set_property;

  properties[PROP_ITEM] =
      g_param_spec_object ("item", NULL, NULL, YUT_TYPE_SAVED_GAME, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_TEXT_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/history/yut-saved-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, YutSavedGameRow, resume_button);
  gtk_widget_class_bind_template_child (widget_class, YutSavedGameRow, play_button);
  gtk_widget_class_bind_template_child (widget_class, YutSavedGameRow, delete_button);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_saved_game_row_init (YutSavedGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_bind_style (self, "in-match", self, "item.in-match");
}
