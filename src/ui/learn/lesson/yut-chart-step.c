/* Throwing many times, and watching a chart close in on the odds. */

#include "yut-caption.h"
#include "yut-odds-chart.h"
#include "yut-stage.h"
#include "yut-step-panel.h"
#include "yut-step-view.h"
#include "yut-sticks-view.h"

G_DECLARE_FINAL_TYPE (YutChartStep, yut_chart_step, YUT, CHART_STEP, YutStepView)

struct _YutChartStep
{
  YutStepView parent_instance;

  GtkWidget *once_button;
  YutSticksView *sticks;
};

G_DEFINE_FINAL_TYPE (YutChartStep, yut_chart_step, YUT_TYPE_STEP_VIEW)

static void
thrown_cb (YutChartStep *self, YutAttempt *attempt)
{
  yut_sticks_view_toss (self->sticks, yut_sticks_attempt_get_fall (YUT_STICKS_ATTEMPT (attempt)));
}

static gboolean
focus_task (YutStepView *step)
{
  return gtk_widget_grab_focus (YUT_CHART_STEP (step)->once_button);
}

static void
yut_chart_step_constructed (GObject *object)
{
  YutChartStep *self = YUT_CHART_STEP (object);

  G_OBJECT_CLASS (yut_chart_step_parent_class)->constructed (object);

  g_signal_connect_object (yut_step_view_get_attempt (YUT_STEP_VIEW (self)), "thrown",
                           G_CALLBACK (thrown_cb), self, G_CONNECT_SWAPPED);
}

static void
yut_chart_step_class_init (YutChartStepClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_chart_step_constructed;

  YUT_STEP_VIEW_CLASS (klass)->focus_task = focus_task;

  g_type_ensure (YUT_TYPE_CAPTION);
  g_type_ensure (YUT_TYPE_ODDS_CHART);
  g_type_ensure (YUT_TYPE_STAGE);
  g_type_ensure (YUT_TYPE_STEP_PANEL);
  g_type_ensure (YUT_TYPE_STICKS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-chart-step.ui");
  gtk_widget_class_bind_template_child (widget_class, YutChartStep, once_button);
  gtk_widget_class_bind_template_child (widget_class, YutChartStep, sticks);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_chart_step_init (YutChartStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
