#include "yut-quiz-page.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-game-view.h"
#include "yut-occasion.h"
#include "yut-question-card.h"
#include "yut-question-view.h"
#include "yut-question-words.h"
#include "yut-sentence.h"
#include "yut-sound.h"
#include "yut-text-row.h"
#include "yut-widgets.h"

struct _YutQuizPage
{
  YutPage parent_instance;

  YutGameView *game_view;
  YutQuestionView *question_view;
  GtkWidget *result;
  YutOccasion *picture;
  GtkEditable *name;
  GtkListBox *revisit;
  GtkWidget *done_button;
};

G_DEFINE_FINAL_TYPE (YutQuizPage, yut_quiz_page, YUT_TYPE_PAGE)

static YutQuiz *
get_quiz (gpointer page)
{
  return yut_session_get_quiz (yut_page_get_session (page));
}

static char *
picture_for (gpointer self, gboolean has_passed)
{
  if (has_passed && yut_quiz_is_check (get_quiz (self)))
    return g_strdup ("trophy");

  return g_strdup (has_passed ? "throw-mo" : "throw-gae");
}

static gboolean
has_passed_check (gpointer self, gboolean has_passed)
{
  return has_passed && yut_quiz_is_check (get_quiz (self));
}

static void
list_missed (YutQuizPage *self)
{
  YutTopic topics[YUT_N_TOPICS];
  guint count = yut_quiz_list_missed (get_quiz (self), topics);
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->revisit))) != NULL)
    gtk_list_box_remove (self->revisit, row);
  gtk_widget_set_visible (GTK_WIDGET (self->revisit), count > 0);

  for (guint i = 0; i < count; i++)
    {
      const YutLessonInfo *info = yut_lessons_find (yut_topic_get_lesson (topics[i]), NULL);
      g_autofree char *lesson = yut_sentence (_ ("Lesson: %s"), _ (info->title));

      row = g_object_new (
          YUT_TYPE_TEXT_ROW, "title",
          yut_topic_words (topics[i], yut_quiz_get_rules (get_quiz (self))), "subtitle", lesson,
          "suffix", gtk_image_new_from_icon_name ("go-next-symbolic"), "activatable", TRUE,
          "action-target", g_variant_new_string (info->id), "action-name", "win.lesson", NULL);
      gtk_list_box_append (self->revisit, row);
    }
}

static void
yut_quiz_page_open (YutPage *page)
{
  YutQuizPage *self = YUT_QUIZ_PAGE (page);
  g_autofree char *heading = NULL;

  if (gtk_widget_get_visible (self->result))
    {
      g_object_get (get_quiz (self), "heading", &heading, NULL);
      yut_announce (self, heading);
      gtk_widget_grab_focus (self->done_button);
    }
  else if (gtk_widget_get_visible (GTK_WIDGET (self->game_view)))
    {
      yut_question_view_speak (self->question_view);
      yut_game_view_focus_board (self->game_view);
    }
  else if (gtk_widget_get_visible (GTK_WIDGET (self->question_view)))
    yut_question_view_focus (self->question_view);
}

/* A move is made in a game's view; its answer, like every other, is drawn in the question's. */
static void
show_view (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutQuizPage *self = YUT_QUIZ_PAGE (widget);
  gboolean is_finished = yut_quiz_is_finished (get_quiz (self));
  YutQuizQuestion *asked = is_finished ? NULL : yut_quiz_get_asked (get_quiz (self));
  gboolean is_answered = asked != NULL && yut_quiz_question_is_answered (asked);
  YutReferee *referee =
      asked != NULL && !is_answered ? yut_quiz_question_get_referee (asked) : NULL;

  if (referee != NULL)
    g_object_set (self->game_view, "referee", referee, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->game_view), referee != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->question_view), asked != NULL && referee == NULL);
  gtk_widget_set_visible (self->result, is_finished);
  gtk_widget_action_set_enabled (widget, "quiz.next", is_answered);
  list_missed (self);

  if (gtk_widget_get_mapped (widget))
    yut_quiz_page_open (YUT_PAGE (self));
}

static void
praise (GtkWidget *widget, const GValue *is_right, gconstpointer data)
{
  if (g_value_get_boolean (is_right) && gtk_widget_get_mapped (widget))
    yut_sound_play (YUT_SOUND_STACK);
}

static void
celebrate (GtkWidget *widget, const GValue *has_passed, gconstpointer data)
{
  if (!g_value_get_boolean (has_passed) || !gtk_widget_get_mapped (widget))
    return;

  yut_sound_play (yut_quiz_is_check (get_quiz (widget)) ? YUT_SOUND_MATCH : YUT_SOUND_HOME);
  yut_occasion_celebrate (YUT_QUIZ_PAGE (widget)->picture);
}

static void
print_cb (YutQuizPage *self)
{
  yut_widget_finish_composing (GTK_WIDGET (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.print-card", "s",
                              gtk_editable_get_text (self->name));
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_quiz_next (get_quiz (widget));
}

static void
repeat_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_session_repeat_quiz (yut_page_get_session (YUT_PAGE (widget)));
}

static void
yut_quiz_page_constructed (GObject *object)
{
  YutQuizPage *self = YUT_QUIZ_PAGE (object);

  G_OBJECT_CLASS (yut_quiz_page_parent_class)->constructed (object);

  yut_follow (self, self, "session.quiz.finished", show_view, NULL);
  yut_follow (self, self, "session.quiz.asked.answered", show_view, NULL);
  yut_follow (self, self, "session.quiz.asked.right", praise, NULL);
  yut_follow (self, self, "session.quiz.passed", celebrate, NULL);
}

static void
yut_quiz_page_class_init (YutQuizPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_quiz_page_constructed;

  YUT_PAGE_CLASS (klass)->open = yut_quiz_page_open;

  gtk_widget_class_install_action (widget_class, "quiz.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "quiz.repeat", NULL, repeat_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_CONTROL_MASK, "quiz.next",
                                       NULL);

  g_type_ensure (YUT_TYPE_QUESTION_CARD);
  g_type_ensure (YUT_TYPE_QUESTION_VIEW);
  g_type_ensure (YUT_TYPE_GAME_VIEW);
  g_type_ensure (YUT_TYPE_OCCASION);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/practice/yut-quiz-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutQuizPage, game_view);
  gtk_widget_class_bind_template_child (widget_class, YutQuizPage, question_view);
  gtk_widget_class_bind_template_child (widget_class, YutQuizPage, result);
  gtk_widget_class_bind_template_child (widget_class, YutQuizPage, revisit);
  gtk_widget_class_bind_template_child (widget_class, YutQuizPage, done_button);
  gtk_widget_class_bind_template_child (widget_class, YutQuizPage, picture);
  gtk_widget_class_bind_template_child (widget_class, YutQuizPage, name);
  gtk_widget_class_bind_template_callback (widget_class, picture_for);
  gtk_widget_class_bind_template_callback (widget_class, has_passed_check);
  gtk_widget_class_bind_template_callback (widget_class, print_cb);
}

static void
yut_quiz_page_init (YutQuizPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
