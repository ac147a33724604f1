/* One diagram, or several to compare. */

#include <glib/gi18n.h>

#include "yut-diagram-player.h"
#include "yut-scenes.h"
#include "yut-throws-table.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define LONGEST_ROUTE 20

G_DECLARE_FINAL_TYPE (YutDiagramScene, yut_diagram_scene, YUT, DIAGRAM_SCENE, YutStage)

struct _YutDiagramScene
{
  YutStage parent_instance;

  YutLesson *lesson;
  YutDiagramPlayer *player;
  GtkWidget *buttons[YUT_MAX_DIAGRAMS];
  GtkBox *legend;
};

G_DEFINE_FINAL_TYPE (YutDiagramScene, yut_diagram_scene, YUT_TYPE_STAGE)

static void
add_ruler (GtkBox *legend, const YutRoute *route)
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
  gtk_box_append (legend, yut_label_new (length, "heading"));
  gtk_box_append (legend, ruler);
}

static void
show_diagram (YutDiagramScene *self)
{
  guint index = yut_lesson_get_attempt (self->lesson)->diagram;
  const YutDiagram *diagram = yut_lesson_get_step (self->lesson)->diagrams[index];
  YutScene scene = yut_diagram_work_out (diagram);

  yut_box_clear (self->legend);
  gtk_box_append (self->legend, yut_label_new (_ (diagram->description), NULL));
  if (scene.is_move)
    gtk_box_append (self->legend,
                    yut_throws_table_new (&scene.rules, 1U << scene.event.result, FALSE));
  else
    {
      add_ruler (self->legend, &scene.route);
      add_ruler (self->legend, &scene.beside);
    }

  for (guint i = 0; i < YUT_MAX_DIAGRAMS && self->buttons[i] != NULL; i++)
    yut_widget_set_style (self->buttons[i], "chosen", i == index);

  yut_diagram_player_set_diagram (self->player, diagram, NULL);
  yut_diagram_player_play (self->player);
}

static void
choice_clicked_cb (gpointer lesson, guint index)
{
  yut_lesson_choose (lesson, index);
}

static void
add_buttons (YutDiagramScene *self, const YutStep *step)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                  "column-homogeneous", TRUE, NULL);
  int count = (int) yut_step_count_diagrams (step);
  int per_row = count == 3 ? 3 : 2;

  for (int i = 0; i < count; i++)
    {
      self->buttons[i] = yut_button_new (_ (step->diagrams[i]->name));
      yut_widget_set_accessible_description (self->buttons[i], _ (step->diagrams[i]->description));
      yut_button_connect_index (self->buttons[i], choice_clicked_cb, self->lesson, i);
      gtk_grid_attach (GTK_GRID (grid), self->buttons[i], i % per_row, i / per_row, 1, 1);
    }
  gtk_widget_add_css_class (grid, "answers");
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_ANSWERS, grid);
  yut_stage_set_focus_widget (YUT_STAGE (self), self->buttons[0]);
}

static void
yut_diagram_scene_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (yut_diagram_scene_parent_class)->map (widget);
  yut_diagram_player_play (YUT_DIAGRAM_SCENE (widget)->player);
}

static void
yut_diagram_scene_class_init (YutDiagramSceneClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = yut_diagram_scene_map;
}

static void
yut_diagram_scene_init (YutDiagramScene *self)
{
  self->player = yut_diagram_player_new ();
  self->legend = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_PICTURE, yut_diagram_player_get_picture (self->player));
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_UNDER, GTK_WIDGET (self->player));
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_PANEL, GTK_WIDGET (self->legend));
  yut_stage_set_focus_widget (YUT_STAGE (self), yut_diagram_player_get_play_button (self->player));
}

YutStage *
yut_diagram_scene_new (YutLesson *lesson)
{
  YutDiagramScene *self = g_object_new (yut_diagram_scene_get_type (), NULL);

  self->lesson = lesson;
  if (yut_step_count_diagrams (yut_lesson_get_step (lesson)) > 1)
    add_buttons (self, yut_lesson_get_step (lesson));
  g_signal_connect_object (lesson, "changed", G_CALLBACK (show_diagram), self, G_CONNECT_SWAPPED);
  show_diagram (self);

  return YUT_STAGE (self);
}
