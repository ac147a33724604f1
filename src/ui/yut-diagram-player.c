#include "yut-diagram-player.h"

#include <glib/gi18n.h>

#include "yut-board-view.h"
#include "yut-move-words.h"
#include "yut-widgets.h"

#define STEP_MILLISECONDS 260

struct _YutDiagramPlayer
{
  GtkBox parent_instance;

  GtkWidget *play_button;
  AdwBin *picture;
  YutBoardView *board;
  YutScene scene;
  YutMotion motion;
  YutMarks marks;
  AdwAnimation *animation;
  /* The steps that the animation runs between. */
  double from;
  double to;
};

G_DEFINE_FINAL_TYPE (YutDiagramPlayer, yut_diagram_player, GTK_TYPE_BOX)

static YutMarks
mark_scene (const YutScene *scene)
{
  g_autofree char *consequence =
      scene->is_move ? yut_move_words_consequence (&scene->event, &scene->rules) : NULL;
  YutMarks marks = {
    .side = yut_position_side (&scene->event.before),
    .route = scene->route,
    .beside = scene->beside,
    .counted = scene->route.length,
    .is_diagram = TRUE,
    .label_at = scene->event.move.to.point,
  };

  marks.n_captured = yut_event_count_captured (&scene->event, &marks.victim);

  /* The diagram's own words say the rest, once they have been taught. */
  if (yut_event_gets_home (&scene->event) || marks.n_captured > 0
      || scene->event.result == YUT_THROW_BACKDO)
    g_strlcpy (marks.label, consequence != NULL ? consequence : "", sizeof marks.label);

  return marks;
}

static void
show_rest (YutDiagramPlayer *self, guint step)
{
  const YutEvent *event = &self->scene.event;
  YutPosition position = step == 0 ? event->before : event->after;

  if (step > 0 && step < self->scene.route.length)
    {
      position = yut_motion_get_rest (&self->motion);
      yut_side_add (
          &position.sides[yut_position_side (&position)],
          (YutGroup){ yut_place_at (self->scene.route.points[step - 1]), event->move.group.size });
    }
  yut_board_view_set_position (self->board, &position);
}

static void
frame_cb (double value, gpointer data)
{
  YutDiagramPlayer *self = data;
  double progress = value < 1 ? adw_lerp (self->from, self->to, value) : self->to;
  guint counted = MIN ((guint) progress, self->scene.route.length);

  self->motion.progress = progress;
  if (counted != self->marks.counted)
    {
      self->marks.counted = counted;
      yut_board_view_set_marks (self->board, &self->marks);
    }

  if (value < 1 && self->scene.route.length > 0)
    yut_board_view_set_motion (self->board, &self->motion);
  else
    show_rest (self, counted);
}

static void
travel (YutDiagramPlayer *self, guint from, guint to)
{
  self->from = from;
  self->to =
      to == self->scene.route.length && to > from ? yut_motion_get_length (&self->motion) : to;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    (guint) (fabs (self->to - self->from) * STEP_MILLISECONDS));
  adw_animation_play (self->animation);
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
  if (yut_animation_is_playing (self->animation))
    adw_animation_skip (self->animation);
}

static void
yut_diagram_player_dispose (GObject *object)
{
  YutDiagramPlayer *self = YUT_DIAGRAM_PLAYER (object);

  g_clear_object (&self->animation);
  g_clear_object (&self->picture);

  G_OBJECT_CLASS (yut_diagram_player_parent_class)->dispose (object);
}

static void
yut_diagram_player_class_init (YutDiagramPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_diagram_player_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-diagram-player.ui");
  gtk_widget_class_bind_template_child (widget_class, YutDiagramPlayer, play_button);
  gtk_widget_class_bind_template_callback (widget_class, step_back_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_forward_cb);
  gtk_widget_class_bind_template_callback (widget_class, yut_diagram_player_play);
}

static void
yut_diagram_player_init (YutDiagramPlayer *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->animation = yut_animation_new (GTK_WIDGET (self), frame_cb, NULL);
  self->picture = ADW_BIN (g_object_ref_sink (adw_bin_new ()));
  g_signal_connect_object (click, "released", G_CALLBACK (skip_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->picture), GTK_EVENT_CONTROLLER (click));
}

YutDiagramPlayer *
yut_diagram_player_new (void)
{
  return g_object_new (YUT_TYPE_DIAGRAM_PLAYER, NULL);
}

GtkWidget *
yut_diagram_player_get_picture (YutDiagramPlayer *self)
{
  return GTK_WIDGET (self->picture);
}

GtkWidget *
yut_diagram_player_get_play_button (YutDiagramPlayer *self)
{
  return self->play_button;
}

void
yut_diagram_player_set_diagram (YutDiagramPlayer *self,
                                const YutDiagram *diagram,
                                const YutSetup *setup)
{
  skip_cb (self);
  self->scene = yut_diagram_work_out (diagram);
  self->marks = mark_scene (&self->scene);
  self->board = YUT_BOARD_VIEW (yut_diagram_picture_new (diagram, setup));
  self->motion = (YutMotion){ self->scene.event, self->scene.route, 0,
                              yut_board_view_locate (self->board, NULL) };
  adw_bin_set_child (self->picture, GTK_WIDGET (self->board));
  gtk_widget_set_visible (GTK_WIDGET (self), self->scene.route.length > 0);
}

void
yut_diagram_player_play (YutDiagramPlayer *self)
{
  travel (self, 0, self->scene.route.length);
}

GtkWidget *
yut_diagram_picture_new (const YutDiagram *diagram, const YutSetup *setup)
{
  YutScene scene = yut_diagram_work_out (diagram);
  YutMarks marks = mark_scene (&scene);
  YutBoardView *board =
      setup != NULL ? yut_board_view_new (setup) : yut_board_view_new_for_rules (&scene.rules);

  yut_board_view_set_position (board, &scene.event.after);
  yut_board_view_set_marks (board, &marks);
  yut_widget_set_accessible_label (GTK_WIDGET (board), _ (diagram->description));

  return GTK_WIDGET (board);
}
