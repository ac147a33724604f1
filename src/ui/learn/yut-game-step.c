/* A step that is played on the board: a task, or a whole game. */

#include "yut-game-view.h"
#include "yut-step-view.h"

G_DECLARE_FINAL_TYPE (YutGameStep, yut_game_step, YUT, GAME_STEP, YutStepView)

struct _YutGameStep
{
  YutStepView parent_instance;

  YutGameView *view;
};

G_DEFINE_FINAL_TYPE (YutGameStep, yut_game_step, YUT_TYPE_STEP_VIEW)

static gboolean
focus_task (YutStepView *step)
{
  return yut_game_view_focus_board (YUT_GAME_STEP (step)->view);
}

static void
yut_game_step_class_init (YutGameStepClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_STEP_VIEW_CLASS (klass)->focus_task = focus_task;

  g_type_ensure (YUT_TYPE_GAME_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-game-step.ui");
  gtk_widget_class_bind_template_child (widget_class, YutGameStep, view);
}

static void
yut_game_step_init (YutGameStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
