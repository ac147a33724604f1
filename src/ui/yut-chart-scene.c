/* Throwing many times, and watching a chart close in on the odds. */

#include <glib/gi18n.h>

#include "yut-caption.h"
#include "yut-odds-chart.h"
#include "yut-pace.h"
#include "yut-scenes.h"
#include "yut-sticks-view.h"
#include "yut-widgets.h"

static void
throw_clicked_cb (gpointer lesson, guint times)
{
  yut_lesson_throw (lesson, times);
}

static void
update_chart (YutOddsChart *chart, YutLesson *lesson)
{
  const YutAttempt *attempt = yut_lesson_get_attempt (lesson);
  double odds[YUT_N_THROWS];

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    odds[result] = yut_throw_chance (result, &attempt->rules);
  yut_odds_chart_set (chart, attempt->tally, odds);
}

static void
update_caption (YutCaption *caption, YutLesson *lesson)
{
  guint count = yut_lesson_get_attempt (lesson)->n_throws;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u throw so far", "%u throws so far", count), count);

  yut_caption_show_text (caption, "", text);
}

static void
toss_sticks (YutSticksView *sticks, YutLesson *lesson)
{
  const YutAttempt *attempt = yut_lesson_get_attempt (lesson);

  yut_sticks_view_toss (sticks, (YutFall){ attempt->sticks, FALSE, attempt->n_throws },
                        yut_pace_toss ());
}

static GtkWidget *
make_buttons (YutLesson *lesson)
{
  const struct
  {
    const char *label;
    guint times;
  } amounts[] = { { _ ("Throw Once"), 1 }, { _ ("10 Times"), 10 }, { _ ("1,000 Times"), 1000 } };
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (amounts); i++)
    {
      GtkWidget *button = yut_button_new (amounts[i].label);

      yut_button_connect_index (button, throw_clicked_cb, lesson, amounts[i].times);
      gtk_box_append (GTK_BOX (row), button);
    }
  gtk_widget_add_css_class (row, "answers");

  return row;
}

YutStage *
yut_chart_scene_new (YutLesson *lesson)
{
  const YutAttempt *attempt = yut_lesson_get_attempt (lesson);
  YutStage *stage = yut_stage_new ();
  YutOddsChart *chart = yut_odds_chart_new ();
  YutSticksView *sticks = yut_sticks_view_new (&attempt->rules, TRUE);
  YutCaption *caption = yut_caption_new (TRUE);
  GtkWidget *buttons = make_buttons (lesson);

  yut_stage_set_ratio (stage, 0.62);
  yut_stage_add (stage, YUT_ROLE_PICTURE, GTK_WIDGET (chart));
  yut_stage_add (stage, YUT_ROLE_UNDER, buttons);
  yut_stage_add (stage, YUT_ROLE_MAT, GTK_WIDGET (sticks));
  yut_stage_add (stage, YUT_ROLE_CAPTION, GTK_WIDGET (caption));
  yut_stage_set_focus_widget (stage, gtk_widget_get_first_child (buttons));

  g_signal_connect_object (lesson, "thrown", G_CALLBACK (update_chart), chart, G_CONNECT_SWAPPED);
  g_signal_connect_object (lesson, "thrown", G_CALLBACK (update_caption), caption,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lesson, "thrown", G_CALLBACK (toss_sticks), sticks, G_CONNECT_SWAPPED);
  update_chart (chart, lesson);
  update_caption (caption, lesson);
  yut_sticks_view_set (sticks, (YutFall){ attempt->sticks, FALSE, attempt->n_throws });

  return stage;
}
