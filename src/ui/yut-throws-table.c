#include "yut-throws-table.h"

#include "yut-sticks-view.h"
#include "yut-widgets.h"
#include "yut-words.h"

static GtkWidget *
make_row (const YutRules *rules, YutThrow result, gboolean with_odds)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *names = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  YutSticksView *sticks = yut_sticks_view_new (rules, FALSE);
  g_autofree char *steps = yut_words_steps (result);

  yut_sticks_view_set (
      sticks, (YutFall){ yut_sticks_showing (result, rules, 0), result == YUT_THROW_NAK, 0 });
  yut_widget_set_accessible_label (GTK_WIDGET (sticks), yut_words_throw_meaning (result));
  gtk_widget_set_overflow (GTK_WIDGET (sticks), GTK_OVERFLOW_HIDDEN);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (sticks));

  gtk_box_append (GTK_BOX (names), yut_label_new (yut_words_throw_heading (result), "heading"));
  if (yut_words_throw_animal (result) != NULL)
    gtk_box_append (GTK_BOX (names), yut_label_new (yut_words_throw_animal (result), "caption"));
  gtk_box_append (GTK_BOX (row), names);
  gtk_box_append (GTK_BOX (row), gtk_label_new (steps));

  if (with_odds)
    {
      g_autofree char *odds = yut_words_odds (yut_throw_chance (result, rules));

      gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", odds, "width-chars", 6,
                                                   "xalign", 1.0, NULL));
    }

  gtk_widget_set_name (row, yut_throw_to_string (result));
  return row;
}

GtkWidget *
yut_throws_table_new (const YutRules *rules, guint throws, gboolean with_odds)
{
  GtkWidget *table = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (table, "card");
  gtk_widget_add_css_class (table, "throws");
  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    if (throws & (1U << result))
      gtk_box_append (GTK_BOX (table), make_row (rules, result, with_odds));

  return table;
}

guint
yut_throws_table_all (const YutRules *rules)
{
  guint throws = 0;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    if (yut_throw_chance (result, rules) > 0)
      throws |= 1U << result;

  return throws;
}

void
yut_throws_table_highlight (GtkWidget *table, YutThrow result)
{
  for (GtkWidget *row = gtk_widget_get_first_child (table); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    yut_widget_set_style (row, "chosen",
                          g_str_equal (gtk_widget_get_name (row), yut_throw_to_string (result)));
}
