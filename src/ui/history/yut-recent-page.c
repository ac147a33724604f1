#include "yut-recent-page.h"

#include "yut-history-view.h"
#include "yut-saved-game-row.h"

/* A list view makes some 200 rows at once, so older games join it as it is scrolled. */
#define GAMES_AT_A_TIME 30

struct _YutRecentPage
{
  YutPage parent_instance;

  GtkSliceListModel *newest;
  GtkAdjustment *scroll;
  guint fill_idle;
};

G_DEFINE_FINAL_TYPE (YutRecentPage, yut_recent_page, YUT_TYPE_PAGE)

static void
set_up_row (YutRecentPage *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (YUT_TYPE_SAVED_GAME_ROW, NULL);

  g_object_bind_property (item, "item", row, "item", G_BINDING_SYNC_CREATE);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

/* The list reaches a screenful past the view, since one that fits could never be scrolled. */
static void
fill_cb (gpointer data)
{
  YutRecentPage *self = data;
  double view = gtk_adjustment_get_page_size (self->scroll);

  self->fill_idle = 0;
  if (view > 0
      && gtk_adjustment_get_upper (self->scroll)
             < gtk_adjustment_get_value (self->scroll) + 2 * view)
    gtk_slice_list_model_set_size (
        self->newest, g_list_model_get_n_items (G_LIST_MODEL (self->newest)) + GAMES_AT_A_TIME);
}

/* The list must not change during a layout. */
static void
scroll_changed_cb (YutRecentPage *self)
{
  if (self->fill_idle == 0)
    self->fill_idle = g_idle_add_once (fill_cb, self);
}

static void
yut_recent_page_open (YutPage *page)
{
  gtk_slice_list_model_set_size (YUT_RECENT_PAGE (page)->newest, GAMES_AT_A_TIME);
  yut_history_load (yut_session_get_history (yut_page_get_session (page)));
  YUT_PAGE_CLASS (yut_recent_page_parent_class)->open (page);
}

static void
yut_recent_page_dispose (GObject *object)
{
  G_OBJECT_CLASS (yut_recent_page_parent_class)->dispose (object);
  g_clear_handle_id (&YUT_RECENT_PAGE (object)->fill_idle, g_source_remove);
}

static void
yut_recent_page_class_init (YutRecentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_recent_page_dispose;
  YUT_PAGE_CLASS (klass)->open = yut_recent_page_open;

  g_type_ensure (YUT_TYPE_HISTORY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/history/yut-recent-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutRecentPage, newest);
  gtk_widget_class_bind_template_child (widget_class, YutRecentPage, scroll);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, scroll_changed_cb);
}

static void
yut_recent_page_init (YutRecentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
