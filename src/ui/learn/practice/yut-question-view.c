#include "yut-question-view.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-answer-face.h"
#include "yut-bindings.h"
#include "yut-board-view.h"
#include "yut-position-words.h"
#include "yut-question-card.h"
#include "yut-question-words.h"
#include "yut-quiz-question.h"
#include "yut-stage.h"
#include "yut-sticks-view.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"

/* Answers up to this long stand three in a row, and then two. */
#define SHORT_ANSWER 8
#define MIDDLING_ANSWER 18

/* More would be out of sight in a small window. A house rule takes the room of one. */
#define MOST_ROWS 4

struct _YutQuestionView
{
  AdwBin parent_instance;

  YutBoardView *board;
  GtkWidget *sticks;
  GtkWidget *cards;
  GtkGrid *choices;
  GtkWidget *threat_button;
  GtkWidget *next_button;

  YutQuizQuestion *asked;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (YutQuestionView, yut_question_view, ADW_TYPE_BIN)

enum
{
  PROP_ASKED = 1,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const YutQuestion *
get_question (YutQuestionView *self)
{
  return yut_quiz_question_get_question (self->asked);
}

static void
answer (YutQuestionView *self, guint point)
{
  const YutQuestion *question = get_question (self);
  /* People pick a piece up before they move it, and that is no answer. */
  gboolean picks_up = point <= YUT_HOME && (question->ringed & YUT_AT (point))
                      && !yut_question_is_right (question, point);

  if (question->asks == YUT_ASKS_POINT && !picks_up)
    yut_quiz_question_answer (self->asked, point);
}

static void
paper_pressed_cb (YutQuestionView *self, int n_presses, double x, double y)
{
  answer (self, yut_board_view_find_point (self->board, x, y));
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *choice)
{
  yut_quiz_question_answer (YUT_QUESTION_VIEW (widget)->asked, g_variant_get_uint32 (choice));
}

static void
threat_cb (YutQuestionView *self)
{
  yut_board_view_show_threat (self->board, yut_quiz_question_get_comparison (self->asked));
}

static void
add_choice (YutQuestionView *self, const char *label, guint choice, int column, int row)
{
  const YutQuestion *question = get_question (self);
  const char *pictures[YUT_N_THROWS + 1] = { NULL };
  guint n_pictures = 0;
  GtkWidget *button;

  if (question->form == YUT_FORM_STICKS)
    pictures[0] = yut_throw_art (question->choices[choice]);
  for (YutThrow result = 0; question->form == YUT_FORM_DANGER && result < YUT_N_HELD_THROWS;
       result++)
    if (question->choices[choice] & 1U << result)
      pictures[n_pictures++] = yut_throw_art (result);

  button = yut_answer_button_new (label, pictures);
  yut_actionable_set_number (button, "asked.choose", choice);
  gtk_grid_attach (self->choices, button, column, row, 1, 1);
}

static void
list_choices (YutQuestionView *self)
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
show_picture (YutQuestionView *self)
{
  const YutQuestion *question = get_question (self);
  const YutSetup *setup = yut_quiz_question_get_setup (self->asked);
  g_autofree char *picture = yut_question_words_picture (question);
  g_autofree char *position = NULL;
  g_autofree char *spoken = NULL;

  gtk_widget_set_visible (self->sticks, question->shows_sticks);
  gtk_widget_set_visible (GTK_WIDGET (self->board), !question->shows_sticks);
  gtk_widget_set_visible (self->cards, !question->shows_sticks);
  yut_move_animator_stop (yut_board_view_get_animator (self->board));

  if (question->shows_sticks)
    {

      YutFall fall = yut_quiz_question_find_fall (self->asked);

      g_object_set (self->sticks, "rules", &question->rules, "fall", &fall, NULL);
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

/* A move that was the answer has been seen already. */
static gboolean
plays_out (YutQuestionView *self)
{
  const YutQuestion *question = get_question (self);

  return question->has_move && question->asks != YUT_ASKS_MOVE && !question->shows_sticks
         && yut_quiz_question_is_right (self->asked)
         && question->position.held[question->move.result] > 0;
}

static void
play_out (YutQuestionView *self)
{
  const YutQuestion *question = get_question (self);
  YutEvent event;

  if (!plays_out (self))
    return;

  event = yut_event_for_move (&question->position, &question->rules, question->move);
  yut_board_view_play_move (self->board, &event, YUT_SIDE_CARDS (self->cards), FALSE);
  g_object_set (self->board, "position", &event.after, NULL);
  g_object_set (self->cards, "position", &event.after, NULL);
}

static YutMarks
mark_answer (YutQuestionView *self)
{
  const YutQuestion *question = get_question (self);
  YutMarks marks = { .side = yut_position_side (&question->position),
                     .ringed = yut_quiz_question_is_answered (self->asked) && plays_out (self)
                                   ? 0
                                   : question->ringed };

  if (yut_quiz_question_get_comparison (self->asked) != NULL)
    return yut_marks_for_comparison (yut_quiz_question_get_comparison (self->asked),
                                     !yut_quiz_question_is_right (self->asked));
  if (!yut_quiz_question_is_answered (self->asked) || !question->has_move)
    return marks;

  marks.route = yut_route_for_move (question->move, &question->rules);
  marks.counted = marks.route.length;
  if (question->asks == YUT_ASKS_POINT && !yut_quiz_question_is_right (self->asked))
    {
      marks.label_at = yut_quiz_question_get_answer (self->asked);
      marks.ends = YUT_AT (marks.label_at);
      g_strlcpy (marks.label, _ ("Not here"), sizeof marks.label);
    }

  return marks;
}

static void
show_answer (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutQuestionView *self = YUT_QUESTION_VIEW (widget);
  const YutComparison *comparison = yut_quiz_question_get_comparison (self->asked);
  gboolean is_answered = g_value_get_boolean (value);
  YutMarks marks = mark_answer (self);

  yut_board_view_set_marks (self->board, &marks);
  if (is_answered && comparison == NULL)
    play_out (self);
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
                            !is_right && choice == yut_quiz_question_get_answer (self->asked));
    }
}

static void
set_asked (YutQuestionView *self, YutQuizQuestion *asked)
{
  if (asked == NULL || !g_set_object (&self->asked, asked))
    return;

  show_picture (self);
  list_choices (self);
  /* A board that takes no presses can give way to the choices. */
  yut_stage_make_room_for (YUT_STAGE (adw_bin_get_child (ADW_BIN (self))),
                           get_question (self)->asks == YUT_ASKS_CHOICE
                               ? gtk_widget_get_parent (GTK_WIDGET (self->choices))
                               : NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ASKED]);
}

static void
yut_question_view_dispose (GObject *object)
{
  YutQuestionView *self = YUT_QUESTION_VIEW (object);

  g_clear_object (&self->asked);

  G_OBJECT_CLASS (yut_question_view_parent_class)->dispose (object);
}

static void
yut_question_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutQuestionView *self = YUT_QUESTION_VIEW (object);

  switch (id)
    {
    case PROP_ASKED:
      g_value_set_object (value, self->asked);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, self->is_narrow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_question_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutQuestionView *self = YUT_QUESTION_VIEW (object);

  switch (id)
    {
    case PROP_ASKED:
      set_asked (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      yut_set_boolean (self, pspec, &self->is_narrow, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_question_view_class_init (YutQuestionViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_question_view_dispose;
  object_class->get_property = yut_question_view_get_property;
  object_class->set_property = yut_question_view_set_property;

  properties[PROP_ASKED] =
      g_param_spec_object ("asked", NULL, NULL, YUT_TYPE_QUIZ_QUESTION, YUT_PARAM_READWRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "asked.choose", "u", choose_action);

  g_type_ensure (YUT_TYPE_BOARD_VIEW);
  g_type_ensure (YUT_TYPE_QUESTION_CARD);
  g_type_ensure (YUT_TYPE_SIDE_CARDS);
  g_type_ensure (YUT_TYPE_STAGE);
  g_type_ensure (YUT_TYPE_STICKS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/practice/yut-question-view.ui");
  gtk_widget_class_bind_template_child (widget_class, YutQuestionView, board);
  gtk_widget_class_bind_template_child (widget_class, YutQuestionView, sticks);
  gtk_widget_class_bind_template_child (widget_class, YutQuestionView, cards);
  gtk_widget_class_bind_template_child (widget_class, YutQuestionView, choices);
  gtk_widget_class_bind_template_child (widget_class, YutQuestionView, threat_button);
  gtk_widget_class_bind_template_child (widget_class, YutQuestionView, next_button);
  gtk_widget_class_bind_template_callback (widget_class, answer);
  gtk_widget_class_bind_template_callback (widget_class, paper_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, threat_cb);
}

static void
yut_question_view_init (YutQuestionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_follow (self, self, "asked.answered", show_answer, NULL);
}

void
yut_question_view_speak (YutQuestionView *self)
{
  g_autofree char *said = NULL;

  g_object_get (self->asked, "speech", &said, NULL);
  yut_announce (self, said);
}

void
yut_question_view_focus (YutQuestionView *self)
{
  GtkWidget *target = gtk_widget_get_first_child (GTK_WIDGET (self->choices));

  if (yut_quiz_question_is_answered (self->asked))
    target = self->next_button;
  else if (get_question (self)->asks != YUT_ASKS_CHOICE)
    target = GTK_WIDGET (self->board);

  yut_question_view_speak (self);
  gtk_widget_grab_focus (target);
}
