#include "yut-exercise-card.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-comparison-view.h"
#include "yut-exercise.h"
#include "yut-widgets.h"

struct _YutExerciseCard
{
  GtkBox parent_instance;

  GtkWidget *card;
  YutExercise *exercise;
};

G_DEFINE_FINAL_TYPE (YutExerciseCard, yut_exercise_card, GTK_TYPE_BOX)

enum
{
  PROP_EXERCISE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
name_other_move (gpointer self, gboolean is_right)
{
  return g_strdup (is_right ? _ ("Weaker") : _ ("Your move"));
}

static gboolean
has_note (gpointer self, const char *note)
{
  return note != NULL;
}

static void
reveal (GtkWidget *card, const GValue *visible, gconstpointer data)
{
  yut_widget_reveal (card);
}

static void
yut_exercise_card_dispose (GObject *object)
{
  YutExerciseCard *self = YUT_EXERCISE_CARD (object);

  g_clear_object (&self->exercise);

  G_OBJECT_CLASS (yut_exercise_card_parent_class)->dispose (object);
}

static void
yut_exercise_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutExerciseCard *self = YUT_EXERCISE_CARD (object);

  switch (id)
    {
    case PROP_EXERCISE:
      g_value_set_object (value, self->exercise);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_exercise_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutExerciseCard *self = YUT_EXERCISE_CARD (object);

  switch (id)
    {
    case PROP_EXERCISE:
      if (g_set_object (&self->exercise, g_value_get_object (value)))
        g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EXERCISE]);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_exercise_card_class_init (YutExerciseCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_exercise_card_dispose;
  object_class->get_property = yut_exercise_card_get_property;
  object_class->set_property = yut_exercise_card_set_property;

  properties[PROP_EXERCISE] =
      g_param_spec_object ("exercise", NULL, NULL, YUT_TYPE_EXERCISE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_COMPARISON_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-exercise-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutExerciseCard, card);
  gtk_widget_class_bind_template_callback (widget_class, name_other_move);
  gtk_widget_class_bind_template_callback (widget_class, has_note);
}

static void
yut_exercise_card_init (YutExerciseCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_bind_style (self->card, "solved", self, "exercise.right");
  yut_bind_style (self->card, "missed", self, "exercise.wrong");
  yut_follow (self->card, self->card, "visible", reveal, NULL);
}
