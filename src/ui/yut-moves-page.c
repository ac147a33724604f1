/* A game's throws and moves in words. Choosing one shows its position. */

#include <glib/gi18n.h>

#include "yut-coach-words.h"
#include "yut-narration.h"
#include "yut-page.h"
#include "yut-piece-icon.h"
#include "yut-playback.h"
#include "yut-widgets.h"
#include "yut-words.h"

G_DECLARE_FINAL_TYPE (YutMovesPage, yut_moves_page, YUT, MOVES_PAGE, YutPage)

struct _YutMovesPage
{
  YutPage parent_instance;

  YutReview *review;
  GtkWidget *list;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (YutMovesPage, yut_moves_page, YUT_TYPE_PAGE)

static void
bind_cb (YutMovesPage *self, GtkListItem *item)
{
  const YutRecord *record = yut_review_get_record (self->review);
  guint place = gtk_list_item_get_position (item);
  const YutFinding *finding = yut_review_get_finding (self->review, place);
  g_autofree char *story = yut_narrate_place (record, place);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  if (place > 0)
    gtk_box_append (
        GTK_BOX (row),
        yut_piece_icon_new (yut_position_side (yut_record_get_position_at (record, place - 1)),
                            yut_words_say_horses (yut_record_get_rules (record))));

  gtk_box_append (GTK_BOX (text), yut_label_new (story, NULL));
  if (finding != NULL && finding->grade != YUT_GRADE_GOOD)
    gtk_box_append (GTK_BOX (text),
                    yut_label_new (yut_coach_words_grade (finding->grade), "grade"));
  gtk_box_append (GTK_BOX (row), text);
  gtk_list_item_set_child (item, row);
  yut_widget_set_accessible_label (gtk_widget_get_parent (row), story);
}

static void
selected_cb (YutMovesPage *self)
{
  if (gtk_single_selection_get_selected (self->selection) != GTK_INVALID_LIST_POSITION)
    yut_review_go_to (self->review, (int) gtk_single_selection_get_selected (self->selection));
}

static void
follow_cursor (YutMovesPage *self)
{
  gtk_single_selection_set_selected (self->selection, yut_review_get_cursor (self->review));
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                              yut_review_get_cursor (self->review));
}

static gboolean
first_frame_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  /* The list cannot scroll until it has a size. */
  if (gtk_widget_get_height (YUT_MOVES_PAGE (widget)->list) == 0)
    return G_SOURCE_CONTINUE;

  follow_cursor (YUT_MOVES_PAGE (widget));

  return G_SOURCE_REMOVE;
}

/* The items are blank: a row is put into words only when it comes into view. */
static GListModel *
list_places (const YutRecord *record)
{
  GtkStringList *places = gtk_string_list_new (NULL);

  for (guint place = 0; place <= yut_record_get_length (record); place++)
    gtk_string_list_append (places, "");

  return G_LIST_MODEL (places);
}

static void
yut_moves_page_populate (YutPage *page)
{
  YutMovesPage *self = YUT_MOVES_PAGE (page);
  YutReview *review = yut_session_get_review (yut_page_get_session (page));
  YutPlayback *playback = yut_playback_new (review, FALSE);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autofree char *rules = yut_words_rules (yut_record_get_rules (yut_review_get_record (review)));

  self->review = review;
  self->selection = gtk_single_selection_new (list_places (yut_review_get_record (review)));
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->list, "moves");
  yut_widget_set_accessible_label (self->list, _ ("Moves"));
  yut_stage_set_list (YUT_STAGE (playback), self->list);

  follow_cursor (self);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (selected_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "moved", G_CALLBACK (follow_cursor), self, G_CONNECT_SWAPPED);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), first_frame_cb, NULL, NULL);

  yut_page_set_title (page, _ ("Moves"), rules);
  yut_page_set_content (page, GTK_WIDGET (playback));
}

static void
yut_moves_page_class_init (YutMovesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_moves_page_populate;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-moves-page.ui");
}

static void
yut_moves_page_init (YutMovesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
