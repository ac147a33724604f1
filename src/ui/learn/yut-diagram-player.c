#include "yut-diagram-player.h"

#include <glib/gi18n.h>

#include "yut-widgets.h"

#define STEP_MILLISECONDS 260

struct _YutDiagramPlayer
{
  GtkBox parent_instance;

  YutBoardView *board;
  GtkWidget *controls;
  GtkWidget *play_button;

  YutScene scene;
  YutMarks marks;
};

G_DEFINE_FINAL_TYPE (YutDiagramPlayer, yut_diagram_player, GTK_TYPE_BOX)

/* The diagram's own words say the rest, once they have been taught. */
static const char *
name_outcome (const YutScene *scene)
{
  const YutEvent *event = &scene->event;

  if (event->outcome.trapped > 0)
    return C_ ("card", "Into the trap");
  if (event->outcome.twinned)
    return _ ("A twin joins");
  if (yut_event_gets_home (event))
    return C_ ("consequence", "Home");
  if (yut_event_count_captured (event, NULL) > 0)
    return C_ ("card", "Capture");

  return scene->is_move && event->result == YUT_THROW_BACKDO ? _ ("1 step back") : "";
}

static YutMarks
mark_scene (const YutScene *scene)
{
  YutMarks marks = {
    .side = yut_position_side (&scene->event.before),
    .route = scene->route,
    .beside = scene->beside,
    .counted = scene->route.length,
    .is_diagram = TRUE,
    .label_at = scene->event.move.to.point,
  };

  marks.n_captured = yut_event_count_captured (&scene->event, &marks.victim);

  g_strlcpy (marks.label, name_outcome (scene), sizeof marks.label);

  return marks;
}

static void
show_scene (YutBoardView *board,
            const YutScene *scene,
            const char *description,
            const YutSetup *setup)
{
  g_auto (YutSetup) usual = { 0 };
  YutMarks marks = mark_scene (scene);

  yut_setup_init (&usual, &scene->rules, scene->event.after.n_sides);
  yut_board_view_set_setup (board, setup != NULL ? setup : &usual);
  yut_board_view_set_position (board, &scene->event.after);
  yut_board_view_set_marks (board, &marks);
  yut_widget_set_accessible_label (GTK_WIDGET (board), description);
}

static void
count_steps (YutDiagramPlayer *self, guint step)
{
  self->marks.counted = step;
  yut_board_view_set_marks (self->board, &self->marks);
}

static void
show_rest (YutDiagramPlayer *self)
{
  const YutEvent *event = &self->scene.event;
  guint step = self->marks.counted;
  YutPosition position = step < self->scene.route.length ? event->before : event->after;

  if (step > 0 && step < self->scene.route.length)
    {
      YutSide *side = &position.sides[yut_position_side (&position)];

      yut_side_remove (side, event->move.group);
      yut_side_add (side, (YutGroup){ yut_place_at (self->scene.route.points[step - 1]),
                                      event->move.group.size });
    }
  yut_board_view_set_position (self->board, &position);
}

static void
travel (YutDiagramPlayer *self, guint from, guint to)
{
  YutMotion motion = { .event = self->scene.event, .route = self->scene.route };
  double end = to == motion.route.length && to > from ? yut_motion_get_length (&motion) : to;

  if (motion.route.length == 0)
    return;

  motion.progress = from;
  count_steps (self, from);
  yut_move_animator_play (yut_board_view_get_animator (self->board), &motion, end,
                          (guint) (fabs (end - from) * STEP_MILLISECONDS));
}

static void
step_forward_cb (YutDiagramPlayer *self)
{
  guint step = self->marks.counted % self->scene.route.length;

  travel (self, step, step + 1);
}

static void
step_back_cb (YutDiagramPlayer *self)
{
  travel (self, self->marks.counted, MAX (self->marks.counted, 1) - 1);
}

static void
skip_cb (YutDiagramPlayer *self)
{
  yut_move_animator_skip (yut_board_view_get_animator (self->board));
}

static void
yut_diagram_player_class_init (YutDiagramPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (YUT_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/yut-diagram-player.ui");
  gtk_widget_class_bind_template_child (widget_class, YutDiagramPlayer, board);
  gtk_widget_class_bind_template_child (widget_class, YutDiagramPlayer, controls);
  gtk_widget_class_bind_template_child (widget_class, YutDiagramPlayer, play_button);
  gtk_widget_class_bind_template_callback (widget_class, skip_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_back_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_forward_cb);
  gtk_widget_class_bind_template_callback (widget_class, yut_diagram_player_play);
}

static void
yut_diagram_player_init (YutDiagramPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (yut_board_view_get_animator (self->board), "stepped",
                           G_CALLBACK (count_steps), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (yut_board_view_get_animator (self->board), "done",
                           G_CALLBACK (show_rest), self, G_CONNECT_SWAPPED);
}

void
yut_diagram_player_set_scene (YutDiagramPlayer *self,
                              const YutScene *scene,
                              const char *description,
                              const YutSetup *setup)
{
  yut_move_animator_stop (yut_board_view_get_animator (self->board));
  self->scene = *scene;
  self->marks = mark_scene (scene);
  show_scene (self->board, scene, description, setup);
  gtk_widget_set_visible (self->controls, scene->route.length > 0);
}

void
yut_diagram_player_play (YutDiagramPlayer *self)
{
  travel (self, 0, self->scene.route.length);
}

gboolean
yut_diagram_player_focus (YutDiagramPlayer *self)
{
  return gtk_widget_get_visible (self->controls) && gtk_widget_grab_focus (self->play_button);
}
