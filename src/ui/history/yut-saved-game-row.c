#include "yut-saved-game-row.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-dialogs.h"
#include "yut-page.h"
#include "yut-text-column.h"
#include "yut-widgets.h"

#define GAME_KEY "yut-saved-game"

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
report (YutPage *page, const char *heading, const GError *error)
{
  yut_dialog_report (GTK_WIDGET (page), heading, error->message, NULL);
  yut_history_load (yut_session_get_history (yut_page_get_session (page)));
}

static void
open_cb (YutSavedGameRow *self, GtkWidget *button)
{
  YutPage *page = YUT_PAGE (gtk_widget_get_ancestor (button, YUT_TYPE_PAGE));
  YutSession *session = yut_page_get_session (page);
  gboolean resumes = button == self->resume_button;
  g_autoptr (GError) error = NULL;

  if ((resumes ? yut_session_resume_game : yut_session_play_back) (session, self->item, &error))
    gtk_widget_activate_action (GTK_WIDGET (page), "win.show", "s", resumes ? "game" : "moves");
  else
    report (page, _ ("Cannot Open the Game"), error);
}

static void
delete_confirmed_cb (YutPage *page, const char *response, GObject *dialog)
{
  g_autoptr (GError) error = NULL;

  if (!yut_session_delete_game (yut_page_get_session (page), g_object_get_data (dialog, GAME_KEY),
                                &error))
    report (page, _ ("Cannot Delete the Game"), error);
}

/* The dialog keeps the game, since by its answer this row may show another. */
static void
delete_cb (YutSavedGameRow *self, GtkWidget *button)
{
  g_autofree char *title = yut_saved_game_dup_players (self->item);
  g_autofree char *body = g_strjoin (
      "\n\n", title,
      _ ("The game will be gone for good, and will no longer count in the statistics."), NULL);
  GtkWidget *dialog = yut_dialog_confirm (button, _ ("Delete Game?"), body, _ ("_Delete"));

  g_object_set_data_full (G_OBJECT (dialog), GAME_KEY, g_object_ref (self->item), g_object_unref);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (delete_confirmed_cb),
                           gtk_widget_get_ancestor (button, YUT_TYPE_PAGE), G_CONNECT_SWAPPED);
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
  yut_widget_set_accessible_description (self->resume_button, spoken);
  yut_widget_set_accessible_description (self->play_button, spoken);
  yut_widget_set_accessible_description (self->delete_button, spoken);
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
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_saved_game_row_init (YutSavedGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_bind_style (self, "in-match", self, "item.in-match");
}
