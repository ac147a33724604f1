#include "yut-token-tray.h"

#include "yut-bindings.h"
#include "yut-held-throw.h"
#include "yut-item-grid.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* More than this stand upright, with the animal over the name. */
#define MOST_LYING 2

struct _YutTokenTray
{
  AdwBin parent_instance;

  YutItemGrid *grid;

  GListModel *held;
  gboolean is_compact;
};

G_DEFINE_FINAL_TYPE (YutTokenTray, yut_token_tray, ADW_TYPE_BIN)

enum
{
  PROP_HELD = 1,
  PROP_COMPACT,

  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
write_name (GtkWidget *token, const GValue *value, gconstpointer item)
{
  const YutTokenTray *self = YUT_TOKEN_TRAY (gtk_widget_get_ancestor (token, YUT_TYPE_TOKEN_TRAY));
  GtkWidget *words = gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (token)));
  gboolean is_roomy =
      self != NULL && !self->is_compact && g_list_model_get_n_items (self->held) <= MOST_LYING;
  g_autofree char *several = NULL;
  const char *name;
  gboolean is_squeezed;
  YutThrow result;
  guint count;

  g_object_get ((gpointer) item, "result", &result, "count", &count, NULL);
  /* The longest heading needs the whole row. */
  is_squeezed = is_roomy && result == YUT_THROW_BACKDO && g_list_model_get_n_items (self->held) > 1;
  several = g_strdup_printf ("%s ×%u", yut_words_throw (result), count);
  name = count > 1 ? several : yut_words_throw (result);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (words)),
                      is_roomy && count == 1 && !is_squeezed ? yut_words_throw_heading (result)
                                                             : name);
  yut_widget_set_accessible_label (token, name);
}

static void
arrange (YutTokenTray *self)
{
  guint count = self->held != NULL ? g_list_model_get_n_items (self->held) : 0;
  gboolean is_upright = count > MOST_LYING;
  GtkWidget *token = gtk_widget_get_first_child (GTK_WIDGET (self->grid));

  yut_widget_set_style (GTK_WIDGET (self), "upright", is_upright);
  yut_widget_set_style (GTK_WIDGET (self), "crowded", count > 2 * MOST_LYING);
  yut_widget_set_style (GTK_WIDGET (self), "single", count == 1);
  gtk_widget_set_halign (GTK_WIDGET (self->grid), count == 1 ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  for (guint i = 0; i < count; i++, token = gtk_widget_get_next_sibling (token))
    {
      g_object_set (gtk_button_get_child (GTK_BUTTON (token)), "orientation",
                    is_upright ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
      write_name (token, NULL, yut_list_peek (self->held, i));
    }
}

static void
set_held (YutTokenTray *self, GListModel *held)
{
  if (self->held != NULL)
    g_signal_handlers_disconnect_by_data (self->held, self);
  g_set_object (&self->held, held);
  g_object_set (self->grid, "model", held, NULL);
  if (held != NULL)
    g_signal_connect_object (held, "items-changed", G_CALLBACK (arrange), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  arrange (self);
}

static GtkWidget *
make_dots (YutThrow result)
{
  GtkWidget *dots =
      g_object_new (GTK_TYPE_BOX, "css-name", "dots", "halign", GTK_ALIGN_CENTER, NULL);

  yut_widget_set_style (dots, "back", yut_throw_steps (result) < 0);
  for (int i = 0; i < abs (yut_throw_steps (result)); i++)
    gtk_box_append (GTK_BOX (dots), g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL));

  return dots;
}

static GtkWidget *
make_token (gpointer item, gpointer data)
{
  YutThrow result = yut_held_throw_get_result (item);
  g_autofree char *steps = yut_words_steps (result);
  g_autofree char *tooltip = g_strjoin ("\n", yut_words_throw_heading (result), steps, NULL);
  GtkBox *content =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  GtkWidget *token =
      g_object_new (GTK_TYPE_BUTTON, "css-name", "token", "child", content, "focus-on-click", FALSE,
                    "hexpand", TRUE, "vexpand", TRUE, "tooltip-text", tooltip, NULL);

  gtk_box_append (content, yut_throw_icon_new (result));
  gtk_box_append (content, GTK_WIDGET (words));
  gtk_box_append (words, name);
  gtk_box_append (words, make_dots (result));

  yut_actionable_set_number (token, "game.press-throw", result);
  yut_button_preview_with (token, "game.point-at-throw", "game.point-away");
  yut_follow (token, item, "count", write_name, item);
  yut_bind_style (token, "chosen", item, "chosen");

  return token;
}

static void
yut_token_tray_dispose (GObject *object)
{
  YutTokenTray *self = YUT_TOKEN_TRAY (object);

  g_clear_object (&self->held);

  G_OBJECT_CLASS (yut_token_tray_parent_class)->dispose (object);
}

static void
yut_token_tray_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutTokenTray *self = YUT_TOKEN_TRAY (object);

  switch (id)
    {
    case PROP_HELD:
      set_held (self, g_value_get_object (value));
      break;

    case PROP_COMPACT:
      self->is_compact = g_value_get_boolean (value);
      arrange (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_token_tray_class_init (YutTokenTrayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_token_tray_dispose;
  object_class->set_property = yut_token_tray_set_property;

  properties[PROP_HELD] =
      g_param_spec_object ("held", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_WRITE);

  properties[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "tokens");
}

static void
yut_token_tray_init (YutTokenTray *self)
{
  self->grid = g_object_new (YUT_TYPE_ITEM_GRID, NULL);
  yut_item_grid_set_factory (self->grid, make_token, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}
