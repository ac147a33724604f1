/* A question about the sticks or a position, with answers to pick from. */

#include "yut-board-view.h"

#include "yut-diagram-player.h"
#include "yut-lesson-words.h"
#include "yut-position-words.h"
#include "yut-stage.h"
#include "yut-step-panel.h"
#include "yut-step-view.h"
#include "yut-sticks-view.h"
#include "yut-widgets.h"
#include <glib/gi18n.h>

/* More answers than this are short ones, and go side by side. */
#define MOST_IN_A_COLUMN 3
#define SHORT_ANSWER_COLUMNS 3

G_DECLARE_FINAL_TYPE (YutQuizStep, yut_quiz_step, YUT, QUIZ_STEP, YutStepView)

struct _YutQuizStep
{
  YutStepView parent_instance;

  YutStage *stage;
  YutStepPanel *panel;
};

G_DEFINE_FINAL_TYPE (YutQuizStep, yut_quiz_step, YUT_TYPE_STEP_VIEW)

static GtkWidget *
make_board (const YutStep *step, const YutRules *rules)
{
  YutPosition position = yut_lesson_read_position (step->position, rules);
  g_auto (YutSetup) setup = { 0 };
  g_autofree char *spoken = NULL;
  GtkWidget *board;

  yut_setup_init (&setup, rules, position.n_sides);
  board = g_object_new (YUT_TYPE_BOARD_VIEW, "setup", &setup, "position", &position, NULL);
  spoken = yut_position_words_all (&position, &setup);
  yut_widget_set_accessible_label (board, spoken);

  return board;
}

static GtkWidget *
make_sticks (const YutStep *step, const YutRules *rules)
{
  YutFall fall = { .sticks = step->sticks,
                   .scatter = step->sticks + 1,
                   .is_plain = step->has_plain_sticks };
  GtkWidget *sticks =
      g_object_new (YUT_TYPE_STICKS_VIEW, "mat", TRUE, "rules", rules, "fall", &fall, NULL);
  g_autofree char *spoken = yut_lesson_words_flat_sides (step->sticks);

  yut_widget_set_accessible_label (sticks, spoken);

  return sticks;
}

static GtkWidget *
make_moment (YutAttempt *attempt)
{
  const YutDiagram *diagram = yut_attempt_get_step (attempt)->diagrams[0];
  YutScene scene = yut_attempt_work_out (attempt, diagram);
  YutDiagramPlayer *player = g_object_new (YUT_TYPE_DIAGRAM_PLAYER, NULL);

  yut_diagram_player_set_scene (player, &scene, _ (diagram->description), NULL);
  g_signal_connect_after (player, "map", G_CALLBACK (yut_diagram_player_play), NULL);

  return GTK_WIDGET (player);
}

static gboolean
focus_task (YutStepView *step)
{
  return yut_step_panel_focus_answers (YUT_QUIZ_STEP (step)->panel);
}

static void
yut_quiz_step_constructed (GObject *object)
{
  YutQuizStep *self = YUT_QUIZ_STEP (object);

  G_OBJECT_CLASS (yut_quiz_step_parent_class)->constructed (object);

  YutAttempt *attempt = yut_step_view_get_attempt (YUT_STEP_VIEW (self));
  const YutAttemptState *state = yut_attempt_get_state (attempt);
  const YutStep *step = yut_attempt_get_step (attempt);
  GtkWidget *picture = step->diagrams[0] != NULL ? make_moment (attempt)
                       : step->position != NULL  ? make_board (step, &state->rules)
                                                 : make_sticks (step, &state->rules);
  guint count = 0;

  while (step->choices[count].label != NULL)
    count++;

  g_object_set (self->stage, "picture", picture, NULL);
  yut_step_panel_show_answers (
      self->panel, count > MOST_IN_A_COLUMN ? MIN ((count + 1) / 2, SHORT_ANSWER_COLUMNS) : 1);
}

static void
yut_quiz_step_class_init (YutQuizStepClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_quiz_step_constructed;

  YUT_STEP_VIEW_CLASS (klass)->focus_task = focus_task;

  g_type_ensure (YUT_TYPE_STAGE);
  g_type_ensure (YUT_TYPE_STEP_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-quiz-step.ui");
  gtk_widget_class_bind_template_child (widget_class, YutQuizStep, stage);
  gtk_widget_class_bind_template_child (widget_class, YutQuizStep, panel);
}

static void
yut_quiz_step_init (YutQuizStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
