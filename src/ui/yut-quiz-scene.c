/* A question about the sticks or a position, with answers to pick from. */

#include <glib/gi18n.h>

#include "yut-board-view.h"
#include "yut-position-words.h"
#include "yut-scenes.h"
#include "yut-sticks-view.h"
#include "yut-widgets.h"

/* More answers than this are short ones, and go side by side. */
#define MOST_IN_A_COLUMN 3

static void
answer_clicked_cb (gpointer lesson, guint choice)
{
  yut_lesson_choose (lesson, choice);
}

static void
mark_answers (GtkWidget *answers, YutLesson *lesson)
{
  const YutAttempt *attempt = yut_lesson_get_attempt (lesson);
  guint i = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (answers); button != NULL;
       button = gtk_widget_get_next_sibling (button), i++)
    {
      yut_widget_set_style (button, "wrong", (attempt->tried & (1U << i)) != 0);
      yut_widget_set_style (button, "right",
                            attempt->verdict == YUT_VERDICT_SOLVED
                                && i == yut_lesson_get_step (lesson)->answer);
    }
}

static GtkWidget *
make_answers (YutLesson *lesson)
{
  const YutChoice *choices = yut_lesson_get_step (lesson)->choices;
  GtkWidget *answers = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                     "column-homogeneous", TRUE, NULL);
  int count = 0;
  int per_row;

  while (choices[count].label != NULL)
    count++;
  per_row = count > MOST_IN_A_COLUMN ? 3 : 1;

  for (int i = 0; i < count; i++)
    {
      GtkWidget *button = yut_button_new (_ (choices[i].label));

      yut_button_connect_index (button, answer_clicked_cb, lesson, i);
      gtk_grid_attach (GTK_GRID (answers), button, i % per_row, i / per_row, 1, 1);
    }
  gtk_widget_add_css_class (answers, "answers");
  g_signal_connect_object (lesson, "changed", G_CALLBACK (mark_answers), answers,
                           G_CONNECT_SWAPPED);
  mark_answers (answers, lesson);

  return answers;
}

static GtkWidget *
make_board (const YutStep *step, const YutRules *rules)
{
  YutPosition position = yut_table_position (step->position, rules);
  g_auto (YutSetup) setup = { 0 };
  g_autofree char *spoken = NULL;
  YutBoardView *board;

  yut_setup_init (&setup, rules, position.n_sides);
  board = yut_board_view_new (&setup);
  spoken = yut_position_words_all (&position, &setup);
  yut_board_view_set_position (board, &position);
  yut_widget_set_accessible_label (GTK_WIDGET (board), spoken);

  return GTK_WIDGET (board);
}

static GtkWidget *
make_sticks (const YutStep *step, const YutRules *rules)
{
  YutSticksView *sticks = yut_sticks_view_new (rules, TRUE);
  g_autofree char *spoken =
      g_strdup_printf (_ ("Flat sides up: %d"), __builtin_popcount (step->sticks));

  yut_sticks_view_set (sticks, (YutFall){ step->sticks, FALSE, step->sticks + 1 });
  yut_widget_set_accessible_label (GTK_WIDGET (sticks), spoken);

  return GTK_WIDGET (sticks);
}

YutStage *
yut_quiz_scene_new (YutLesson *lesson)
{
  const YutStep *step = yut_lesson_get_step (lesson);
  const YutRules *rules = &yut_lesson_get_attempt (lesson)->rules;
  YutStage *stage = yut_stage_new ();
  GtkWidget *picture =
      step->position != NULL ? make_board (step, rules) : make_sticks (step, rules);
  GtkWidget *answers = make_answers (lesson);

  yut_stage_set_ratio (stage, step->position != NULL ? 1 : 0.55);
  yut_stage_add (stage, YUT_ROLE_PICTURE, picture);
  yut_stage_add (stage, YUT_ROLE_ANSWERS, answers);
  yut_stage_set_focus_widget (stage, gtk_widget_get_first_child (answers));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (answers), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  picture, NULL, -1);

  return stage;
}
