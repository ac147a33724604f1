#include "yut-review-summary.h"

#include <glib/gi18n.h>

#include "yut-coach-words.h"
#include "yut-widgets.h"
#include "yut-words.h"

static void
turning_point_clicked_cb (gpointer review, guint place)
{
  yut_review_go_to (review, (int) place);
}

static void
add_turning_points (GtkBox *box, YutReview *review)
{
  const YutRecord *record = yut_review_get_record (review);
  guint places[YUT_MAX_TURNING_POINTS];
  guint count = yut_review_list_turning_points (review, places);

  gtk_box_append (box, yut_label_new (_ ("Turning Points"), "heading"));
  if (count == 0)
    gtk_box_append (
        box,
        yut_label_new (_ ("None: no move gave away as much as 2 points of win chance."), NULL));

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *loss = yut_coach_words_loss (yut_record_get_event (record, places[i] - 1),
                                                    yut_review_get_finding (review, places[i]),
                                                    yut_record_get_setup (record));
      GtkWidget *button = yut_button_new (loss);

      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "xalign", 0.0, "justify",
                    GTK_JUSTIFY_LEFT, NULL);
      gtk_widget_add_css_class (button, "turning-point");
      yut_button_connect_index (button, turning_point_clicked_cb, review, places[i]);
      gtk_box_append (box, button);
    }
}

static void
add_line (GtkGrid *grid, int row, const char *name, char *figure)
{
  GtkWidget *label = yut_label_new (name, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", figure, "xalign", 1.0, NULL), 1,
                   row, 1, 1);
  g_free (figure);
}

static GtkWidget *
make_account (YutReview *review, guint side)
{
  g_autofree char *name =
      yut_words_side (yut_record_get_setup (yut_review_get_record (review)), side);
  YutAccount account = yut_review_get_account (review, side);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  g_autofree char *grades = g_strdup_printf (
      _ ("Doubtful moves: %u · Mistakes: %u · Blunders: %u"), account.grades[YUT_GRADE_DOUBTFUL],
      account.grades[YUT_GRADE_MISTAKE], account.grades[YUT_GRADE_BLUNDER]);

  gtk_grid_attach (grid, yut_label_new (name, "heading"), 0, 0, 2, 1);
  add_line (grid, 1, _ ("Chance at the start"), yut_words_whole_percent (account.start));
  add_line (grid, 2, _ ("Luck of the sticks"), yut_coach_words_points (account.luck));
  add_line (grid, 3, _ ("Own choices"), yut_coach_words_points (account.own_moves));
  add_line (grid, 4, _ ("Others’ choices"), yut_coach_words_points (account.other_moves));
  add_line (grid, 5, _ ("Chance at the end"), yut_words_whole_percent (account.end));
  gtk_grid_attach (grid, yut_label_new (grades, "caption"), 0, 6, 2, 1);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "card");
  gtk_widget_add_css_class (GTK_WIDGET (grid), "account");

  return GTK_WIDGET (grid);
}

void
yut_review_summary_fill (GtkBox *box, YutReview *review)
{
  const YutRecord *record = yut_review_get_record (review);

  add_turning_points (box, review);

  gtk_box_append (box, yut_label_new (_ ("Luck and Choice"), "heading"));
  if (yut_record_get_phase (record) == YUT_PHASE_OVER)
    {
      YutAccount winner =
          yut_review_get_account (review, yut_position_side (yut_record_get_position (record)));

      gtk_box_append (box, yut_label_new (yut_coach_words_verdict (&winner), NULL));
    }

  for (guint side = 0; side < yut_record_get_setup (record)->n_sides; side++)
    gtk_box_append (box, make_account (review, side));
}
