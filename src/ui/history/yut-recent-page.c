#include "yut-recent-page.h"

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-history-view.h"
#include "yut-saved-game-row.h"

#define PATH_KEY "yut-path"

/* A list view makes some 200 rows at once, so older games join it as it is scrolled. */
#define GAMES_AT_A_TIME 30

struct _YutRecentPage
{
  YutPage parent_instance;

  GtkSliceListModel *newest;
};

G_DEFINE_FINAL_TYPE (YutRecentPage, yut_recent_page, YUT_TYPE_PAGE)

static YutHistory *
get_history (gpointer page)
{
  return yut_session_get_history (yut_page_get_session (page));
}

static void
set_up_row (YutRecentPage *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (YUT_TYPE_SAVED_GAME_ROW, NULL);

  g_object_bind_property (item, "item", row, "item", G_BINDING_SYNC_CREATE);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
edge_reached_cb (YutRecentPage *self, GtkPositionType edge)
{
  if (edge == GTK_POS_BOTTOM)
    gtk_slice_list_model_set_size (
        self->newest, g_list_model_get_n_items (G_LIST_MODEL (self->newest)) + GAMES_AT_A_TIME);
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutSession *session = yut_page_get_session (YUT_PAGE (widget));
  const char *path = g_variant_get_bytestring (parameter);
  gboolean resumes = g_str_equal (name, "recent.resume");
  g_autoptr (GError) error = NULL;

  if (resumes ? yut_session_open_game (session, path, &error)
              : yut_session_play_back (session, path, &error))
    gtk_widget_activate_action (widget, "win.show", "s", resumes ? "game" : "moves");
  else
    yut_dialog_report (widget, _ ("Cannot Open the Game"), error->message, NULL);
}

static void
delete_confirmed_cb (YutPage *page, const char *response, GObject *dialog)
{
  g_autoptr (GError) error = NULL;

  if (!yut_session_delete_game (yut_page_get_session (page), g_object_get_data (dialog, PATH_KEY),
                                &error))
    yut_dialog_report (GTK_WIDGET (page), _ ("Cannot Delete the Game"), error->message, NULL);
}

static void
delete_action (GtkWidget *widget, const char *name, GVariant *path)
{
  YutSavedGame *game =
      yut_history_find (get_history (widget), g_variant_get_bytestring (path), NULL);
  g_autofree char *title = NULL;
  g_autofree char *body = NULL;
  GtkWidget *dialog;

  if (game == NULL)
    return;

  title = yut_saved_game_dup_players (game);
  body = g_strjoin (
      "\n\n", title,
      _ ("The game will be gone for good, and will no longer count in the statistics."), NULL);
  dialog = yut_dialog_confirm (widget, _ ("Delete Game?"), body, _ ("_Delete"));
  g_object_set_data_full (G_OBJECT (dialog), PATH_KEY, g_variant_dup_bytestring (path, NULL),
                          g_free);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (delete_confirmed_cb), widget,
                           G_CONNECT_SWAPPED);
}

static void
yut_recent_page_open (YutPage *page)
{
  gtk_slice_list_model_set_size (YUT_RECENT_PAGE (page)->newest, GAMES_AT_A_TIME);
  yut_history_load (get_history (page));
  YUT_PAGE_CLASS (yut_recent_page_parent_class)->open (page);
}

static void
yut_recent_page_class_init (YutRecentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->open = yut_recent_page_open;

  gtk_widget_class_install_action (widget_class, "recent.resume", "ay", open_action);
  gtk_widget_class_install_action (widget_class, "recent.play-back", "ay", open_action);
  gtk_widget_class_install_action (widget_class, "recent.delete", "ay", delete_action);

  g_type_ensure (YUT_TYPE_HISTORY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/history/yut-recent-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutRecentPage, newest);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, edge_reached_cb);
}

static void
yut_recent_page_init (YutRecentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
