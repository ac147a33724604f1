#include "yut-result-pad.h"

#include "yut-widgets.h"
#include "yut-words.h"

static void
add_button (GtkWidget *row, YutThrow result)
{
  g_autofree char *steps = g_strdup_printf ("%d", yut_throw_steps (result));
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "spacing", 5, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE, "hexpand", TRUE,
                    "tooltip-text", yut_words_throw_meaning (result), NULL);

  gtk_box_append (GTK_BOX (content), gtk_label_new (yut_words_throw (result)));
  if (yut_throw_steps (result) > 0)
    {
      GtkWidget *number = gtk_label_new (steps);

      gtk_widget_add_css_class (number, "steps");
      gtk_box_append (GTK_BOX (content), number);
    }

  yut_widget_set_accessible_label (button, yut_words_throw (result));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", (guint32) result);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "table.result");
  gtk_box_append (GTK_BOX (row), button);
}

GtkWidget *
yut_result_pad_new (const YutRules *rules)
{
  GtkWidget *pad = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *rows[2];

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      rows[i] = g_object_new (GTK_TYPE_BOX, "spacing", 4, "homogeneous", i == 0, NULL);
      gtk_box_append (GTK_BOX (pad), rows[i]);
    }

  for (YutThrow result = YUT_THROW_DO; result <= YUT_THROW_MO; result++)
    add_button (rows[yut_throw_earns_another (result) ? 1 : 0], result);
  if (rules->backdo)
    add_button (rows[1], YUT_THROW_BACKDO);
  add_button (rows[1], YUT_THROW_NAK);

  gtk_widget_add_css_class (pad, "results");

  return pad;
}
