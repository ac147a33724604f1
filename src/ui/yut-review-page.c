/* The coach's look back on a game. */

#include <glib/gi18n.h>

#include "yut-coach-words.h"
#include "yut-narration.h"
#include "yut-page.h"
#include "yut-playback.h"
#include "yut-review-summary.h"
#include "yut-widgets.h"
#include "yut-win-chart.h"
#include "yut-words.h"

G_DECLARE_FINAL_TYPE (YutReviewPage, yut_review_page, YUT, REVIEW_PAGE, YutPage)

struct _YutReviewPage
{
  YutPage parent_instance;

  GtkWidget *report;
  GtkProgressBar *progress;
  GtkWidget *card;
  GtkLabel *loss;
  GtkLabel *event;
  GtkLabel *reason;
  GtkWidget *try_button;
  GtkBox *summary;

  YutReview *review;
  YutStage *stage;
};

G_DEFINE_FINAL_TYPE (YutReviewPage, yut_review_page, YUT_TYPE_PAGE)

static void
show_place (YutReviewPage *self)
{
  const YutRecord *record = yut_review_get_record (self->review);
  guint cursor = yut_review_get_cursor (self->review);
  const YutFinding *finding = yut_review_get_finding (self->review, cursor);
  gboolean is_graded = finding != NULL && finding->grade != YUT_GRADE_GOOD;
  g_autofree char *story = yut_narrate_place (record, cursor);
  g_autofree char *loss = NULL;
  g_autofree char *remark = NULL;

  if (is_graded)
    {
      loss = yut_coach_words_loss (yut_record_get_event (record, cursor - 1), finding,
                                   yut_record_get_setup (record));
      remark = yut_coach_words_reason (&finding->reason);
    }
  else if (finding != NULL)
    remark = yut_coach_words_chances (&finding->chances, yut_record_get_setup (record));

  yut_label_show (self->loss, loss);
  yut_label_show (self->event, is_graded ? NULL : story);
  yut_label_show (self->reason, remark);
  yut_widget_set_style (self->card, "missed", is_graded);
  gtk_widget_set_visible (self->try_button, is_graded);
  if (is_graded)
    {
      g_autofree char *spoken = g_strjoin (" ", loss, story, remark, NULL);

      yut_widget_set_accessible_description (self->try_button, spoken);
    }
}

static void
moved_cb (YutReviewPage *self)
{
  show_place (self);
  yut_stage_keep_in_view (self->stage, self->card);

  /* A turning point leads on to what is said about it. */
  if (yut_widget_holds_focus (GTK_WIDGET (self->summary))
      && gtk_widget_get_visible (self->try_button))
    gtk_widget_grab_focus (self->try_button);
}

static void
show_analysis (YutReviewPage *self)
{
  guint length = yut_record_get_length (yut_review_get_record (self->review));

  gtk_progress_bar_set_fraction (self->progress,
                                 yut_review_count_findings (self->review) / (length + 1.0));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), !yut_review_is_analysed (self->review));
  if (yut_review_is_analysed (self->review))
    yut_review_summary_fill (self->summary, self->review);

  show_place (self);
}

static void
try_again_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutReview *review = YUT_REVIEW_PAGE (widget)->review;

  yut_session_try_again (yut_page_get_session (YUT_PAGE (widget)), yut_review_get_record (review),
                         MAX (yut_review_get_cursor (review), 1) - 1);
  gtk_widget_activate_action (widget, "win.show", "s", "game");
}

static void
yut_review_page_populate (YutPage *page)
{
  YutReviewPage *self = YUT_REVIEW_PAGE (page);
  YutReview *review = yut_session_get_review (yut_page_get_session (page));
  g_autofree char *rules = yut_words_rules (yut_record_get_rules (yut_review_get_record (review)));

  self->review = review;
  self->stage = YUT_STAGE (yut_playback_new (review, TRUE));
  yut_stage_add (self->stage, YUT_ROLE_CAPTION, yut_win_chart_new (review));
  yut_stage_add (self->stage, YUT_ROLE_PANEL, self->report);
  gtk_progress_bar_set_text (self->progress, _ ("Analysing the game…"));
  yut_page_set_title (page, _ ("Review"), rules);
  yut_page_set_content (page, GTK_WIDGET (self->stage));

  g_signal_connect_object (review, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "analysed", G_CALLBACK (show_analysis), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (yut_page_get_cancellable (page), "cancelled",
                           G_CALLBACK (yut_review_stop_analysing), review, G_CONNECT_SWAPPED);
  yut_review_analyse (review);
  show_analysis (self);
}

static void
yut_review_page_class_init (YutReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_review_page_populate;

  gtk_widget_class_install_action (widget_class, "review.try-again", NULL, try_again_action);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, report);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, card);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, loss);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, event);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, reason);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, try_button);
  gtk_widget_class_bind_template_child (widget_class, YutReviewPage, summary);
}

static void
yut_review_page_init (YutReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
