#include "yut-review-page.h"

#include "yut-account-card.h"
#include "yut-announcer.h"
#include "yut-comparison-view.h"
#include "yut-item-grid.h"
#include "yut-playback.h"
#include "yut-turning-point.h"
#include "yut-widgets.h"
#include "yut-win-chart.h"

struct _YutReviewPage
{
  YutPage parent_instance;

  YutPlayback *playback;
  GtkWidget *summary;
  GtkWidget *card;
  GtkWidget *try_button;
  YutItemGrid *best_moves;
  YutItemGrid *turning_points;
  YutItemGrid *accounts;

  /* The one that is being analysed, while the page is on show. */
  YutReview *analysing;
};

G_DEFINE_FINAL_TYPE (YutReviewPage, yut_review_page, YUT_TYPE_PAGE)

static YutReview *
get_review (gpointer page)
{
  return yut_session_get_review (yut_page_get_session (page));
}

static void
analyse (YutReviewPage *self, YutReview *review)
{
  if (self->analysing != NULL && self->analysing != review)
    yut_review_stop_analysing (self->analysing);
  g_set_object (&self->analysing, review);
  if (review != NULL)
    yut_review_analyse (review);
}

static GtkWidget *
make_turning_point (gpointer entry, gpointer data)
{
  return yut_turning_point_new (entry);
}

static GtkWidget *
make_account (gpointer item, gpointer data)
{
  return g_object_new (YUT_TYPE_ACCOUNT_CARD, "item", item, NULL);
}

static void
describe_try (GtkWidget *button, const GValue *value, gconstpointer page)
{
  YutReview *review = get_review ((gpointer) page);
  YutReviewEntry *entry = yut_review_get_entry (review, yut_review_get_cursor (review));
  g_autofree char *story = NULL;
  g_autofree char *remark = NULL;
  g_autofree char *spoken = NULL;

  g_object_get (entry, "story", &story, "remark", &remark, NULL);
  spoken = g_strjoin (" ", g_value_get_string (value), story, remark, NULL);
  yut_widget_set_accessible_description (button, spoken);
}

/* A review opens at the game's end, where the summary comes first. */
static void
reveal (GtkWidget *card, const GValue *cursor, gconstpointer page)
{
  YutReviewPage *self = (gpointer) page;
  const YutRecord *record = yut_review_get_record (get_review (self));

  yut_widget_reveal (g_value_get_uint (cursor) == yut_record_get_length (record) ? self->summary
                                                                                 : card);
}

/* A turning point leads on to what is said about it. */
static void
go_to_action (GtkWidget *widget, const char *name, GVariant *place)
{
  YutReviewPage *self = YUT_REVIEW_PAGE (widget);

  yut_review_go_to (get_review (self), (int) MIN (g_variant_get_uint32 (place), G_MAXINT));
  if (yut_widget_holds_focus (GTK_WIDGET (self->turning_points)))
    gtk_widget_grab_focus (self->try_button);
}

static void
try_again_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutReview *review = get_review (widget);

  yut_session_try_again (yut_page_get_session (YUT_PAGE (widget)), yut_review_get_record (review),
                         MAX (yut_review_get_cursor (review), 1) - 1);
  gtk_widget_activate_action (widget, "win.show", "s", "game");
}

static void
yut_review_page_open (YutPage *page)
{
  YutReviewPage *self = YUT_REVIEW_PAGE (page);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    analyse (self, get_review (self));
  yut_playback_focus (self->playback);
}

static void
yut_review_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (yut_review_page_parent_class)->map (widget);
  analyse (YUT_REVIEW_PAGE (widget), get_review (widget));
}

static void
yut_review_page_unmap (GtkWidget *widget)
{
  analyse (YUT_REVIEW_PAGE (widget), NULL);
  GTK_WIDGET_CLASS (yut_review_page_parent_class)->unmap (widget);
}

static void
yut_review_page_class_init (YutReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = yut_review_page_map;
  widget_class->unmap = yut_review_page_unmap;

  YUT_PAGE_CLASS (klass)->open = yut_review_page_open;

  gtk_widget_class_install_action (widget_class, "review.go-to", "u", go_to_action);
  gtk_widget_class_install_action (widget_class, "review.try-again", NULL, try_again_action);

  g_type_ensure (YUT_TYPE_COMPARISON_VIEW);
  g_type_ensure (YUT_TYPE_ITEM_GRID);
  g_type_ensure (YUT_TYPE_PLAYBACK);
  g_type_ensure (YUT_TYPE_WIN_CHART);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/history/yut-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, playback);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, card);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, try_button);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, best_moves);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, turning_points);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, accounts);
  gtk_widget_class_bind_template_callback (widget_class, yut_page_dup_rules_title);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_review_page_init (YutReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_item_grid_set_factory (self->best_moves, make_turning_point, NULL);
  yut_item_grid_set_factory (self->turning_points, make_turning_point, NULL);
  yut_item_grid_set_factory (self->accounts, make_account, NULL);
  yut_bind_style (self->card, "missed", self, "session.review.entry.graded");
  yut_follow (self->card, self, "session.review.cursor", reveal, self);
  yut_follow (self->try_button, self, "session.review.entry.loss", describe_try, self);
}
