/* A board whose points are pressed: to find one, or to hear their names. */

#include <glib/gi18n.h>

#include "yut-board-view.h"
#include "yut-scenes.h"
#include "yut-throws-table.h"
#include "yut-widgets.h"
#include "yut-words.h"

static void
mark_point (YutBoardView *board, YutLesson *lesson)
{
  YutPoint point = yut_lesson_get_attempt (lesson)->point;
  YutMarks marks = { .is_diagram = yut_lesson_get_attempt (lesson)->mistake.point == YUT_YARD,
                     .label_at = point };

  if (point == YUT_YARD)
    return;

  marks.ringed = YUT_AT (point);
  if (yut_lesson_get_step (lesson)->point == YUT_YARD)
    g_strlcpy (marks.label, yut_words_point_name (point), sizeof marks.label);
  yut_board_view_set_marks (board, &marks);
}

static void
name_point (GtkLabel *label, YutLesson *lesson)
{
  const YutAttempt *attempt = yut_lesson_get_attempt (lesson);
  g_autofree char *place = NULL;
  g_autofree char *text = NULL;

  if (attempt->point != YUT_YARD)
    {
      place = yut_words_point_place (attempt->point, &attempt->rules);
      /* Translators: a point's traditional name, and where it is. */
      text = g_strdup_printf (_ ("This point is called %1$s: %2$s."),
                              yut_words_point_name (attempt->point), place);
    }

  yut_label_show (label, text);
}

YutStage *
yut_points_scene_new (YutLesson *lesson)
{
  const YutStep *step = yut_lesson_get_step (lesson);
  const YutRules *rules = &yut_lesson_get_attempt (lesson)->rules;
  YutPosition position = yut_table_position (step->position, rules);
  YutBoardView *board = yut_board_view_new_for_rules (rules);
  YutStage *stage = yut_stage_new ();

  yut_board_view_add_buttons (board);
  yut_board_view_set_position (board, &position);
  yut_stage_add (stage, YUT_ROLE_PICTURE, GTK_WIDGET (board));
  g_signal_connect_object (board, "point-pressed", G_CALLBACK (yut_lesson_press_point), lesson,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lesson, "changed", G_CALLBACK (mark_point), board, G_CONNECT_SWAPPED);
  mark_point (board, lesson);

  if (step->point == YUT_YARD)
    {
      GtkWidget *name = yut_label_new ("", "title-4");

      yut_stage_add (stage, YUT_ROLE_PANEL, name);
      g_signal_connect_object (lesson, "changed", G_CALLBACK (name_point), name, G_CONNECT_SWAPPED);
      name_point (GTK_LABEL (name), lesson);
    }

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    if (position.held[result] > 0)
      yut_stage_add (stage, YUT_ROLE_PANEL, yut_throws_table_new (rules, 1U << result, FALSE));

  return stage;
}
