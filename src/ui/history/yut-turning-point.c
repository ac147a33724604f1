#include "yut-turning-point.h"

#include "yut-announcer.h"
#include "yut-board-view.h"
#include "yut-text-column.h"
#include "yut-widgets.h"

static GtkWidget *
make_picture (const YutComparison *comparison, const YutSetup *setup)
{
  YutMarks marks = yut_marks_for_comparison (comparison, TRUE);
  GtkWidget *board =
      g_object_new (YUT_TYPE_BOARD_VIEW, "setup", setup, "position", &comparison->position,
                    "can-target", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  yut_board_view_set_marks (YUT_BOARD_VIEW (board), &marks);

  return board;
}

GtkWidget *
yut_turning_point_new (YutReviewEntry *entry)
{
  const YutComparison *lead = yut_review_entry_get_lead (entry);
  const YutComparison *comparison = lead != NULL ? lead : yut_review_entry_get_comparison (entry);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
  g_autofree char *story = NULL;
  g_autofree char *remark = NULL;
  guint place;

  g_object_get (entry, "story", &story, "remark", &remark, "place", &place, NULL);
  gtk_box_append (GTK_BOX (box), make_picture (comparison, yut_review_entry_get_setup (entry)));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (YUT_TYPE_TEXT_COLUMN, "title", story, "subtitle", remark, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL));

  gtk_widget_set_hexpand (button, FALSE);
  gtk_widget_add_css_class (button, "turning-point");
  yut_widget_set_accessible_label (button, story);
  yut_widget_set_accessible_description (button, remark);
  yut_actionable_set_number (button, "review.go-to", place);

  return button;
}
