#include "yut-moves-page.h"

#include "yut-narration.h"
#include "yut-playback.h"
#include "yut-turn-view.h"
#include "yut-widgets.h"

struct _YutMovesPage
{
  YutPage parent_instance;

  YutPlayback *playback;
  GtkListView *list;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (YutMovesPage, yut_moves_page, YUT_TYPE_PAGE)

static YutReview *
get_review (gpointer page)
{
  return yut_session_get_review (yut_page_get_session (page));
}

static guint
find_current_turn (YutMovesPage *self)
{
  YutReview *review = get_review (self);

  return yut_turn_list_find (yut_review_get_turns (review), yut_review_get_cursor (review));
}

static void
set_up_row (YutMovesPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (YUT_TYPE_TURN_VIEW, NULL));
}

/* A screen reader is told where each move began and ended. */
static void
bind_row (YutMovesPage *self, GtkListItem *item)
{
  YutTurn *turn = gtk_list_item_get_item (item);
  GtkWidget *view = gtk_list_item_get_child (item);
  g_autofree char *story = yut_narrate_events (yut_review_get_record (get_review (self)),
                                               yut_turn_get_first (turn), yut_turn_get_end (turn));

  g_object_set (view, "turn", turn, NULL);
  yut_turn_view_set_review (YUT_TURN_VIEW (view), get_review (self));
  yut_widget_set_accessible_label (gtk_widget_get_parent (view), story);
}

static void
selected_cb (YutMovesPage *self)
{
  YutTurn *turn = gtk_single_selection_get_selected_item (self->selection);

  if (turn != NULL
      && gtk_single_selection_get_selected (self->selection) != find_current_turn (self))
    yut_review_go_to (get_review (self), (int) yut_turn_get_end (turn));
}

static void
follow_cursor (YutMovesPage *self)
{
  guint turn = find_current_turn (self);

  gtk_single_selection_set_model (self->selection,
                                  G_LIST_MODEL (yut_review_get_turns (get_review (self))));
  gtk_single_selection_set_selected (self->selection, turn);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                turn != GTK_INVALID_LIST_POSITION ? turn : 0);
}

/* A page that is not on show keeps no rows for a game that has been replaced. */
static void
cursor_changed (GtkWidget *widget, const GValue *cursor, gconstpointer data)
{
  YutMovesPage *self = YUT_MOVES_PAGE (widget);

  if (gtk_widget_get_mapped (widget))
    follow_cursor (self);
  else if (gtk_single_selection_get_model (self->selection)
           != G_LIST_MODEL (yut_review_get_turns (get_review (self))))
    gtk_single_selection_set_model (self->selection, NULL);
}

static gboolean
scroll_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (GTK_WIDGET (YUT_MOVES_PAGE (widget)->list)) == 0)
    return G_SOURCE_CONTINUE;

  follow_cursor (YUT_MOVES_PAGE (widget));

  return G_SOURCE_REMOVE;
}

static void
yut_moves_page_map (GtkWidget *widget)
{
  YutMovesPage *self = YUT_MOVES_PAGE (widget);

  GTK_WIDGET_CLASS (yut_moves_page_parent_class)->map (widget);
  if (gtk_single_selection_get_model (self->selection) == NULL
      || gtk_single_selection_get_selected (self->selection) != find_current_turn (self))
    {
      follow_cursor (self);
      gtk_widget_add_tick_callback (widget, scroll_once_laid_out, NULL, NULL);
    }
}

static void
yut_moves_page_open (YutPage *page)
{
  yut_playback_focus (YUT_MOVES_PAGE (page)->playback);
}

static void
yut_moves_page_class_init (YutMovesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = yut_moves_page_map;

  YUT_PAGE_CLASS (klass)->open = yut_moves_page_open;

  g_type_ensure (YUT_TYPE_PLAYBACK);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/history/yut-moves-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutMovesPage, playback);
  gtk_widget_class_bind_template_child (widget_class, YutMovesPage, list);
  gtk_widget_class_bind_template_child (widget_class, YutMovesPage, selection);
  gtk_widget_class_bind_template_callback (widget_class, yut_page_dup_rules_title);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
yut_moves_page_init (YutMovesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_follow (self, self, "session.review.cursor", cursor_changed, NULL);
}
