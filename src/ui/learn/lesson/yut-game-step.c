/* A step that is played on the board: a task, or a whole game. */

#include "yut-bindings.h"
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
yut_game_step_constructed (GObject *object)
{
  G_OBJECT_CLASS (yut_game_step_parent_class)->constructed (object);

  yut_follow (object, yut_step_view_get_attempt (YUT_STEP_VIEW (object)), "referee.game.showing",
              yut_step_view_hold, NULL);
}

static void
yut_game_step_class_init (YutGameStepClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = yut_game_step_constructed;
  YUT_STEP_VIEW_CLASS (klass)->focus_task = focus_task;

  g_type_ensure (YUT_TYPE_GAME_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-game-step.ui");
  gtk_widget_class_bind_template_child (widget_class, YutGameStep, view);
}

static void
yut_game_step_init (YutGameStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
