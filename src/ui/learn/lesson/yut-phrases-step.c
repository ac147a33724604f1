#include "yut-answer-face.h"
#include "yut-stage.h"
#include "yut-step-panel.h"
#include "yut-step-view.h"
#include "yut-widgets.h"

/* Phrases to say at a party, each on a card. */

G_DECLARE_FINAL_TYPE (YutPhrasesStep, yut_phrases_step, YUT, PHRASES_STEP, YutStepView)

struct _YutPhrasesStep
{
  YutStepView parent_instance;

  GtkBox *cards;
};

G_DEFINE_FINAL_TYPE (YutPhrasesStep, yut_phrases_step, YUT_TYPE_STEP_VIEW)

static void
yut_phrases_step_constructed (GObject *object)
{
  const YutPhrasesStep *self = YUT_PHRASES_STEP (object);

  G_OBJECT_CLASS (yut_phrases_step_parent_class)->constructed (object);

  const YutStep *step = yut_attempt_get_step (yut_step_view_get_attempt (YUT_STEP_VIEW (object)));

  for (const YutPhrase *phrase = step->phrases; phrase->hangul != NULL; phrase++)
    gtk_box_append (self->cards, yut_phrase_card_new (phrase));
}

static void
yut_phrases_step_class_init (YutPhrasesStepClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_phrases_step_constructed;

  g_type_ensure (YUT_TYPE_STAGE);
  g_type_ensure (YUT_TYPE_STEP_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-phrases-step.ui");
  gtk_widget_class_bind_template_child (widget_class, YutPhrasesStep, cards);
}

static void
yut_phrases_step_init (YutPhrasesStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
