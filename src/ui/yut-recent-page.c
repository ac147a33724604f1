/* Every saved game, to resume, play back or delete. */

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-page.h"
#include "yut-saved-game.h"
#include "yut-widgets.h"

#define GAME_KEY "yut-saved-game"

G_DECLARE_FINAL_TYPE (YutRecentPage, yut_recent_page, YUT, RECENT_PAGE, YutPage)

struct _YutRecentPage
{
  YutPage parent_instance;

  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *scroller;
  GtkListView *list;

  /* The list holds it. */
  GListStore *games;
};

G_DEFINE_FINAL_TYPE (YutRecentPage, yut_recent_page, YUT_TYPE_PAGE)

/* Buttons and dialogs carry the game that they are about. */
static void
attach_game (gpointer object, YutSavedGame *game)
{
  g_object_set_data_full (object, GAME_KEY, g_object_ref (game), g_object_unref);
}

static const char *
path_of (GObject *object)
{
  return yut_saved_game_get_path (g_object_get_data (object, GAME_KEY));
}

static void
show_games (YutRecentPage *self)
{
  gtk_stack_set_visible_child (
      self->stack,
      g_list_model_get_n_items (G_LIST_MODEL (self->games)) > 0 ? self->scroller : self->empty);
}

static void
resume_clicked_cb (YutPage *page, GObject *button)
{
  g_autoptr (GError) error = NULL;

  if (yut_session_open_game (yut_page_get_session (page), path_of (button), &error))
    gtk_widget_activate_action (GTK_WIDGET (page), "win.show", "s", "game");
  else
    yut_dialog_report (GTK_WIDGET (page), _ ("Cannot Open the Game"), error->message, NULL);
}

static void
play_back_clicked_cb (YutPage *page, GObject *button)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (YutRecord) record = yut_saves_load (path_of (button), &error);

  if (record == NULL)
    {
      yut_dialog_report (GTK_WIDGET (page), _ ("Cannot Open the Game"), error->message, NULL);
      return;
    }

  yut_session_start_review (yut_page_get_session (page), record);
  yut_review_go_to (yut_session_get_review (yut_page_get_session (page)), 0);
  gtk_widget_activate_action (GTK_WIDGET (page), "win.show", "s", "moves");
}

static void
delete_confirmed_cb (YutRecentPage *self, const char *response, GObject *dialog)
{
  g_autoptr (GError) error = NULL;
  guint index;

  if (!yut_session_delete_game (yut_page_get_session (YUT_PAGE (self)), path_of (dialog), &error))
    yut_dialog_report (GTK_WIDGET (self), _ ("Cannot Delete the Game"), error->message, NULL);
  else if (g_list_store_find (self->games, g_object_get_data (dialog, GAME_KEY), &index))
    g_list_store_remove (self->games, index);

  show_games (self);
}

static void
delete_clicked_cb (YutRecentPage *self, GObject *button)
{
  YutSavedGame *game = g_object_get_data (button, GAME_KEY);
  g_autofree char *title = yut_saved_game_dup_title (game);
  g_autofree char *body = g_strjoin (
      "\n\n", title,
      _ ("The game will be gone for good, and will no longer count in the statistics."), NULL);
  GtkWidget *dialog =
      yut_dialog_confirm (GTK_WIDGET (self), _ ("Delete Game?"), body, _ ("_Delete"));

  attach_game (dialog, game);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (delete_confirmed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
add_button (
    YutRecentPage *self, GtkBox *row, YutSavedGame *game, GtkWidget *button, GCallback clicked)
{
  g_autofree char *title = yut_saved_game_dup_title (game);
  g_autofree char *details = yut_saved_game_dup_details (game);
  g_autofree char *spoken = g_strjoin ("\n", title, details, NULL);

  attach_game (button, game);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  yut_widget_set_accessible_description (button, spoken);
  g_signal_connect_swapped (button, "clicked", clicked, self);
  gtk_box_append (row, button);
}

static void
bind_cb (YutRecentPage *self, GtkListItem *item)
{
  YutSavedGame *game = gtk_list_item_get_item (item);
  g_autofree char *title = yut_saved_game_dup_title (game);
  g_autofree char *details = yut_saved_game_dup_details (game);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
  GtkWidget *text =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *heading = yut_label_new (title, "heading");

  g_object_set (heading, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (GTK_BOX (text), heading);
  gtk_box_append (GTK_BOX (text), yut_label_new (details, "caption"));
  gtk_box_append (row, text);

  if (yut_saved_game_get_state (game) == YUT_SAVED_UNFINISHED)
    add_button (self, row, game, gtk_button_new_with_label (_ ("Resume")),
                G_CALLBACK (resume_clicked_cb));
  if (yut_saved_game_get_state (game) != YUT_SAVED_UNREADABLE)
    add_button (self, row, game,
                yut_icon_button_new ("media-playback-start-symbolic", _ ("Play Back")),
                G_CALLBACK (play_back_clicked_cb));
  add_button (self, row, game, yut_icon_button_new ("user-trash-symbolic", _ ("Delete")),
              G_CALLBACK (delete_clicked_cb));

  gtk_widget_add_css_class (GTK_WIDGET (row), "card");
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GListStore *games = yut_saved_games_load_finish (result, NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSelectionModel) selection = NULL;
  YutRecentPage *self = data;

  if (games == NULL)
    return;

  self->games = games;
  selection = GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (games)));
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, selection);
  show_games (self);
  gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
}

static void
yut_recent_page_populate (YutPage *page)
{
  yut_saved_games_load_async (yut_session_get_saves (yut_page_get_session (page)),
                              yut_page_get_cancellable (page), loaded_cb, page);
}

static void
yut_recent_page_class_init (YutRecentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_recent_page_populate;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-recent-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutRecentPage, stack);
  gtk_widget_class_bind_template_child (widget_class, YutRecentPage, empty);
  gtk_widget_class_bind_template_child (widget_class, YutRecentPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, YutRecentPage, list);
}

static void
yut_recent_page_init (YutRecentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
