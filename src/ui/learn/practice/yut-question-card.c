#include "yut-question-card.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-comparison-view.h"
#include "yut-quiz-question.h"
#include "yut-teacher.h"
#include "yut-values.h"
#include "yut-widgets.h"

struct _YutQuestionCard
{
  GtkBox parent_instance;

  YutTeacher *teacher;
  GtkToggleButton *numbers;

  YutQuizQuestion *asked;
};

G_DEFINE_FINAL_TYPE (YutQuestionCard, yut_question_card, GTK_TYPE_BOX)

enum
{
  PROP_ASKED = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
name_other_move (gpointer self, gboolean is_right)
{
  return g_strdup (is_right ? _ ("Other move") : _ ("Your move"));
}

static void
speak (GtkWidget *widget, const GValue *is_answered, gconstpointer data)
{
  YutQuestionCard *self = YUT_QUESTION_CARD (widget);
  g_autofree char *prompt = NULL;
  g_autofree char *note = NULL;
  g_autofree char *heading = NULL;
  g_autofree char *explanation = NULL;
  YutTone tone = yut_quiz_question_is_right (self->asked) ? YUT_TONE_PRAISE : YUT_TONE_CORRECTION;

  g_object_get (self->asked, "prompt", &prompt, "note", &note, "heading", &heading, "explanation",
                &explanation, NULL);
  gtk_toggle_button_set_active (self->numbers, FALSE);
  yut_teacher_say (self->teacher,
                   g_value_get_boolean (is_answered)
                       ? &(YutSpeech){ .tone = tone, .heading = heading, .lead = explanation }
                       : &(YutSpeech){ .lead = prompt, .task = note });
}

static void
yut_question_card_dispose (GObject *object)
{
  YutQuestionCard *self = YUT_QUESTION_CARD (object);

  g_clear_object (&self->asked);

  G_OBJECT_CLASS (yut_question_card_parent_class)->dispose (object);
}

static void
yut_question_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutQuestionCard *self = YUT_QUESTION_CARD (object);

  switch (id)
    {
    case PROP_ASKED:
      g_value_set_object (value, self->asked);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_question_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutQuestionCard *self = YUT_QUESTION_CARD (object);

  switch (id)
    {
    case PROP_ASKED:
      if (g_set_object (&self->asked, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_question_card_class_init (YutQuestionCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_question_card_dispose;
  object_class->get_property = yut_question_card_get_property;
  object_class->set_property = yut_question_card_set_property;

  properties[PROP_ASKED] =
      g_param_spec_object ("asked", NULL, NULL, YUT_TYPE_QUIZ_QUESTION, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_COMPARISON_VIEW);
  g_type_ensure (YUT_TYPE_TEACHER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/practice/yut-question-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutQuestionCard, teacher);
  gtk_widget_class_bind_template_child (widget_class, YutQuestionCard, numbers);
  gtk_widget_class_bind_template_callback (widget_class, name_other_move);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_question_card_init (YutQuestionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->numbers, "active",
                          gtk_widget_get_next_sibling (GTK_WIDGET (self->numbers)), "visible",
                          G_BINDING_DEFAULT);
  yut_follow (self, self, "asked.answered", speak, NULL);
}
