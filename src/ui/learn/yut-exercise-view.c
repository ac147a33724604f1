#include "yut-exercise-view.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-board-view.h"
#include "yut-exercise-card.h"
#include "yut-exercise.h"
#include "yut-position-words.h"
#include "yut-question-words.h"
#include "yut-stage.h"
#include "yut-sticks-view.h"
#include "yut-widgets.h"

/* Answers up to this long stand three in a row, and then two. */
#define SHORT_ANSWER 8
#define MIDDLING_ANSWER 18

/* More would be out of sight in a small window. A house rule takes the room of one. */
#define MOST_ROWS 4

struct _YutExerciseView
{
  AdwBin parent_instance;

  YutBoardView *board;
  GtkWidget *sticks;
  GtkWidget *cards;
  GtkGrid *choices;
  GtkWidget *threat_button;
  GtkWidget *next_button;

  YutExercise *exercise;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (YutExerciseView, yut_exercise_view, ADW_TYPE_BIN)

enum
{
  PROP_EXERCISE = 1,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const YutQuestion *
get_question (YutExerciseView *self)
{
  return yut_exercise_get_question (self->exercise);
}

static void
answer (YutExerciseView *self, guint point)
{
  if (get_question (self)->asks == YUT_ASKS_POINT)
    yut_exercise_answer (self->exercise, point);
}

static void
paper_pressed_cb (YutExerciseView *self, int n_presses, double x, double y)
{
  answer (self, yut_board_view_find_point (self->board, x, y));
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *choice)
{
  yut_exercise_answer (YUT_EXERCISE_VIEW (widget)->exercise, g_variant_get_uint32 (choice));
}

static void
threat_cb (YutExerciseView *self)
{
  yut_board_view_show_threat (self->board, yut_exercise_get_comparison (self->exercise));
}

static void
add_choice (YutExerciseView *self, const char *label, guint choice, int column, int row)
{
  GtkWidget *button = yut_button_new (label);

  yut_actionable_set_number (button, "exercise.choose", choice);
  gtk_grid_attach (self->choices, button, column, row, 1, 1);
}

static void
list_choices (YutExerciseView *self)
{
  const YutQuestion *question = get_question (self);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *house_rules = yut_question_words_house_rules (question);
  glong longest = 0;
  int columns;

  yut_widget_remove_children (GTK_WIDGET (self->choices));

  /* It is always there, so it gives nothing away. */
  if (question->asks == YUT_ASKS_POINT)
    add_choice (self, _ ("It Gets Home"), YUT_HOME, 0, 0);

  for (guint i = 0; question->asks == YUT_ASKS_CHOICE && i < question->n_choices; i++)
    {
      g_ptr_array_add (labels, yut_question_words_choice (question, i));
      longest = MAX (longest, g_utf8_strlen (labels->pdata[i], -1));
    }

  columns = longest <= MIDDLING_ANSWER || labels->len > MOST_ROWS - (house_rules != NULL) ? 2 : 1;
  if (longest <= SHORT_ANSWER)
    columns = 3;
  for (int i = 0; i < (int) labels->len; i++)
    add_choice (self, labels->pdata[i], i, i % columns, i / columns);
}

static void
show_picture (YutExerciseView *self)
{
  const YutQuestion *question = get_question (self);
  const YutSetup *setup = yut_exercise_get_setup (self->exercise);
  g_autofree char *picture = yut_question_words_picture (question);
  g_autofree char *position = NULL;
  g_autofree char *spoken = NULL;

  gtk_widget_set_visible (self->sticks, question->shows_sticks);
  gtk_widget_set_visible (GTK_WIDGET (self->board), !question->shows_sticks);
  gtk_widget_set_visible (self->cards, !question->shows_sticks);
  yut_move_animator_stop (yut_board_view_get_animator (self->board));

  if (question->shows_sticks)
    {

      g_object_set (self->sticks, "rules", &question->rules, "fall",
                    &(YutFall){ question->sticks, question->is_nak, 1 + question->sticks, FALSE },
                    NULL);
      yut_widget_set_accessible_label (self->sticks, picture);
      return;
    }

  position = yut_position_words_all (&question->position, setup);
  spoken = g_strjoin (" ", position, picture, NULL);
  g_object_set (self->board, "setup", setup, "position", &question->position, NULL);
  g_object_set (self->cards, "setup", setup, "position", &question->position, NULL);
  /* Where it takes the focus, the question tells the position. */
  yut_widget_set_accessible_label (GTK_WIDGET (self->board),
                                   question->asks == YUT_ASKS_CHOICE ? spoken : _ ("Board"));
}

static YutMarks
mark_answer (YutExerciseView *self)
{
  const YutQuestion *question = get_question (self);
  YutMarks marks = { .side = yut_position_side (&question->position), .ringed = question->ringed };

  if (yut_exercise_get_comparison (self->exercise) != NULL)
    return yut_marks_for_comparison (yut_exercise_get_comparison (self->exercise),
                                     !yut_exercise_is_right (self->exercise));
  if (!yut_exercise_is_answered (self->exercise) || !question->has_move)
    return marks;

  marks.route = yut_route_for_move (question->move, &question->rules);
  marks.counted = marks.route.length;
  if (question->asks == YUT_ASKS_POINT && !yut_exercise_is_right (self->exercise))
    {
      marks.label_at = yut_exercise_get_answer (self->exercise);
      marks.ends = YUT_AT (marks.label_at);
      g_strlcpy (marks.label, _ ("Not here"), sizeof marks.label);
    }

  return marks;
}

static void
show_answer (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutExerciseView *self = YUT_EXERCISE_VIEW (widget);
  const YutComparison *comparison = yut_exercise_get_comparison (self->exercise);
  gboolean is_answered = g_value_get_boolean (value);
  YutMarks marks = mark_answer (self);

  yut_board_view_set_marks (self->board, &marks);
  gtk_widget_set_visible (self->threat_button,
                          comparison != NULL && yut_comparison_has_threat (comparison));

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->choices));
       button != NULL && is_answered; button = gtk_widget_get_next_sibling (button))
    {
      guint choice =
          g_variant_get_uint32 (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)));
      gboolean is_right = yut_question_is_right (get_question (self), choice);

      yut_widget_set_style (button, "right", is_right);
      yut_widget_set_style (button, "wrong",
                            !is_right && choice == yut_exercise_get_answer (self->exercise));
    }
}

static void
set_exercise (YutExerciseView *self, YutExercise *exercise)
{
  if (exercise == NULL || !g_set_object (&self->exercise, exercise))
    return;

  show_picture (self);
  list_choices (self);
  /* A board that takes no presses can give way to the choices. */
  yut_stage_make_room_for (YUT_STAGE (adw_bin_get_child (ADW_BIN (self))),
                           get_question (self)->asks == YUT_ASKS_CHOICE
                               ? gtk_widget_get_parent (GTK_WIDGET (self->choices))
                               : NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EXERCISE]);
}

static void
yut_exercise_view_dispose (GObject *object)
{
  YutExerciseView *self = YUT_EXERCISE_VIEW (object);

  g_clear_object (&self->exercise);

  G_OBJECT_CLASS (yut_exercise_view_parent_class)->dispose (object);
}

static void
yut_exercise_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutExerciseView *self = YUT_EXERCISE_VIEW (object);

  switch (id)
    {
    case PROP_EXERCISE:
      g_value_set_object (value, self->exercise);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, self->is_narrow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_exercise_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutExerciseView *self = YUT_EXERCISE_VIEW (object);

  switch (id)
    {
    case PROP_EXERCISE:
      set_exercise (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      yut_set_boolean (self, pspec, &self->is_narrow, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_exercise_view_class_init (YutExerciseViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_exercise_view_dispose;
  object_class->get_property = yut_exercise_view_get_property;
  object_class->set_property = yut_exercise_view_set_property;

  properties[PROP_EXERCISE] =
      g_param_spec_object ("exercise", NULL, NULL, YUT_TYPE_EXERCISE, YUT_PARAM_READWRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "exercise.choose", "u", choose_action);

  g_type_ensure (YUT_TYPE_BOARD_VIEW);
  g_type_ensure (YUT_TYPE_EXERCISE_CARD);
  g_type_ensure (YUT_TYPE_SIDE_CARDS);
  g_type_ensure (YUT_TYPE_STAGE);
  g_type_ensure (YUT_TYPE_STICKS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, YutExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, YutExerciseView, sticks);
  gtk_widget_class_bind_template_child (widget_class, YutExerciseView, cards);
  gtk_widget_class_bind_template_child (widget_class, YutExerciseView, choices);
  gtk_widget_class_bind_template_child (widget_class, YutExerciseView, threat_button);
  gtk_widget_class_bind_template_child (widget_class, YutExerciseView, next_button);
  gtk_widget_class_bind_template_callback (widget_class, answer);
  gtk_widget_class_bind_template_callback (widget_class, paper_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, threat_cb);
}

static void
yut_exercise_view_init (YutExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_follow (self, self, "exercise.answered", show_answer, NULL);
}

void
yut_exercise_view_speak (YutExerciseView *self)
{
  g_autofree char *said = NULL;

  g_object_get (self->exercise, "speech", &said, NULL);
  yut_announce (self, said);
}

void
yut_exercise_view_focus (YutExerciseView *self)
{
  GtkWidget *target = gtk_widget_get_first_child (GTK_WIDGET (self->choices));

  if (yut_exercise_is_answered (self->exercise))
    target = self->next_button;
  else if (get_question (self)->asks != YUT_ASKS_CHOICE)
    target = GTK_WIDGET (self->board);

  yut_exercise_view_speak (self);
  gtk_widget_grab_focus (target);
}
