/* One diagram, or several to compare. */

#include "yut-diagram-player.h"

#include "yut-stage.h"
#include "yut-step-panel.h"
#include "yut-step-view.h"
#include "yut-throw-list.h"
#include "yut-widgets.h"
#include "yut-words.h"
#include <glib/gi18n.h>

#define LONGEST_ROUTE 20

G_DECLARE_FINAL_TYPE (YutDiagramStep, yut_diagram_step, YUT, DIAGRAM_STEP, YutStepView)

struct _YutDiagramStep
{
  YutStepView parent_instance;

  YutDiagramPlayer *player;
  YutStepPanel *panel;
  YutThrowList *throws;
  GtkBox *rulers;
};

G_DEFINE_FINAL_TYPE (YutDiagramStep, yut_diagram_step, YUT_TYPE_STEP_VIEW)

static void
add_ruler (GtkBox *rulers, const YutRoute *route)
{
  g_autofree char *length = yut_words_route (route);
  GtkWidget *ruler;

  if (route->length == 0)
    return;

  ruler = g_object_new (GTK_TYPE_LEVEL_BAR, "mode", GTK_LEVEL_BAR_MODE_DISCRETE, "max-value",
                        (double) MAX (route->length, LONGEST_ROUTE), "value",
                        (double) route->length, NULL);
  gtk_widget_add_css_class (ruler, route->kind == YUT_ROUTE_LONG ? "long" : "short");
  yut_widget_set_accessible_label (ruler, length);
  gtk_box_append (rulers, yut_label_new (length, "heading"));
  gtk_box_append (rulers, ruler);
}

static void
show_diagram (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutDiagramStep *self = YUT_DIAGRAM_STEP (widget);
  const YutDiagram *diagram = g_value_get_pointer (value);
  YutScene scene = yut_attempt_work_out (yut_step_view_get_attempt (YUT_STEP_VIEW (self)), diagram);

  yut_throw_list_set_throws (self->throws, &scene.rules,
                             scene.is_move ? 1U << scene.event.result : 0, FALSE);
  yut_widget_remove_children (GTK_WIDGET (self->rulers));
  if (!scene.is_move)
    {
      add_ruler (self->rulers, &scene.route);
      add_ruler (self->rulers, &scene.beside);
    }

  yut_diagram_player_set_scene (self->player, &scene, _ (diagram->description), NULL);
  yut_diagram_player_play (self->player);
}

static gboolean
focus_task (YutStepView *step)
{
  YutDiagramStep *self = YUT_DIAGRAM_STEP (step);

  return yut_step_panel_focus_answers (self->panel) || yut_diagram_player_focus (self->player);
}

static void
yut_diagram_step_map (GtkWidget *widget)
{
  g_autoptr (GtkWidget) intro = NULL;

  GTK_WIDGET_CLASS (yut_diagram_step_parent_class)->map (widget);
  /* Nothing on a diagram is pressed, so it can be smaller than a board that is played on. */
  g_object_get (widget, "intro", &intro, NULL);
  yut_stage_make_room_for (YUT_STAGE (adw_bin_get_child (ADW_BIN (widget))), intro);
  yut_diagram_player_play (YUT_DIAGRAM_STEP (widget)->player);
}

static void
yut_diagram_step_constructed (GObject *object)
{
  YutDiagramStep *self = YUT_DIAGRAM_STEP (object);

  G_OBJECT_CLASS (yut_diagram_step_parent_class)->constructed (object);

  YutAttempt *attempt = yut_step_view_get_attempt (YUT_STEP_VIEW (self));

  yut_step_panel_show_answers (
      self->panel, yut_step_count_diagrams (yut_attempt_get_step (attempt)) == 3 ? 3 : 2);
  yut_follow (self, attempt, "diagram", show_diagram, NULL);
}

static void
yut_diagram_step_class_init (YutDiagramStepClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_diagram_step_constructed;
  widget_class->map = yut_diagram_step_map;

  YUT_STEP_VIEW_CLASS (klass)->focus_task = focus_task;

  g_type_ensure (YUT_TYPE_DIAGRAM_PLAYER);
  g_type_ensure (YUT_TYPE_STAGE);
  g_type_ensure (YUT_TYPE_STEP_PANEL);
  g_type_ensure (YUT_TYPE_THROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-diagram-step.ui");
  gtk_widget_class_bind_template_child (widget_class, YutDiagramStep, player);
  gtk_widget_class_bind_template_child (widget_class, YutDiagramStep, panel);
  gtk_widget_class_bind_template_child (widget_class, YutDiagramStep, throws);
  gtk_widget_class_bind_template_child (widget_class, YutDiagramStep, rulers);
}

static void
yut_diagram_step_init (YutDiagramStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
