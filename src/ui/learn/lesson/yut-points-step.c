/* A board whose points are pressed: to find one, or to hear their names. */

#include "yut-board-view.h"
#include "yut-stage.h"
#include "yut-step-panel.h"
#include "yut-step-view.h"
#include "yut-throw-list.h"
#include "yut-words.h"

G_DECLARE_FINAL_TYPE (YutPointsStep, yut_points_step, YUT, POINTS_STEP, YutStepView)

struct _YutPointsStep
{
  YutStepView parent_instance;

  YutBoardView *board;
  YutThrowList *throws;
};

G_DEFINE_FINAL_TYPE (YutPointsStep, yut_points_step, YUT_TYPE_STEP_VIEW)

static void
mark_point (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutAttempt *attempt = yut_step_view_get_attempt (YUT_STEP_VIEW (widget));
  YutPoint point = g_value_get_uint (value);
  YutMarks marks = {
    .is_diagram = yut_attempt_get_state (attempt)->mistake.point == YUT_YARD,
    .label_at = point,
    .ringed = YUT_AT (point),
  };

  if (point == YUT_YARD)
    marks = (YutMarks){ 0 };
  else if (yut_attempt_get_step (attempt)->point == YUT_YARD)
    g_strlcpy (marks.label, yut_words_point_name (point), sizeof marks.label);
  yut_board_view_set_marks (YUT_POINTS_STEP (widget)->board, &marks);
}

static void
point_pressed_cb (YutStepView *step, guint point)
{
  yut_points_attempt_press (YUT_POINTS_ATTEMPT (yut_step_view_get_attempt (step)), point);
}

static gboolean
focus_task (YutStepView *step)
{
  return gtk_widget_grab_focus (GTK_WIDGET (YUT_POINTS_STEP (step)->board));
}

static void
yut_points_step_constructed (GObject *object)
{
  YutPointsStep *self = YUT_POINTS_STEP (object);

  G_OBJECT_CLASS (yut_points_step_parent_class)->constructed (object);

  YutAttempt *attempt = yut_step_view_get_attempt (YUT_STEP_VIEW (self));
  const YutRules *rules = &yut_attempt_get_state (attempt)->rules;
  YutPosition position = yut_lesson_read_position (yut_attempt_get_step (attempt)->position, rules);
  guint held = 0;

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    held |= position.held[result] > 0 ? 1U << result : 0;

  g_object_set (self->board, "rules", rules, "position", &position, NULL);
  yut_throw_list_set_throws (self->throws, rules, held, FALSE);
  yut_follow (self, attempt, "point", mark_point, NULL);
}

static void
yut_points_step_class_init (YutPointsStepClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_points_step_constructed;

  YUT_STEP_VIEW_CLASS (klass)->focus_task = focus_task;

  g_type_ensure (YUT_TYPE_BOARD_VIEW);
  g_type_ensure (YUT_TYPE_STAGE);
  g_type_ensure (YUT_TYPE_STEP_PANEL);
  g_type_ensure (YUT_TYPE_THROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-points-step.ui");
  gtk_widget_class_bind_template_child (widget_class, YutPointsStep, board);
  gtk_widget_class_bind_template_child (widget_class, YutPointsStep, throws);
  gtk_widget_class_bind_template_callback (widget_class, point_pressed_cb);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_points_step_init (YutPointsStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
