#include "yut-advice.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-chance-bar.h"
#include "yut-coach-words.h"
#include "yut-comparison-view.h"
#include "yut-guide.h"
#include "yut-widgets.h"

struct _YutAdvice
{
  GtkBox parent_instance;

  GtkWidget *hint;
  GtkWidget *tip;
  YutGuide *guide;
};

G_DEFINE_FINAL_TYPE (YutAdvice, yut_advice, GTK_TYPE_BOX)

enum
{
  PROP_GUIDE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  DISMISSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
dismiss_cb (YutAdvice *self)
{
  g_signal_emit (self, signals[DISMISSED], 0);
  yut_tips_dismiss (yut_guide_get_tips (self->guide));
}

static gboolean
is_either (YutAdvice *self, gboolean first, gboolean second)
{
  return first || second;
}

static char *
name_other_move (YutAdvice *self, gboolean warns)
{
  gboolean was_played = warns || yut_guide_has_verdict (self->guide);
  return g_strdup (was_played ? _ ("Your move") : _ ("Weaker"));
}

static void
reveal (GtkWidget *widget, const GValue *visible, gconstpointer data)
{
  yut_widget_reveal (widget);
}

static char *
word_caveat (gpointer self,
             const YutChances *chances,
             const YutPosition *position,
             const YutSetup *setup)
{
  return chances != NULL ? yut_coach_words_caveat (position, &setup->rules) : NULL;
}

static gboolean
has_caveat (gpointer self,
            const YutChances *chances,
            const YutPosition *position,
            const YutSetup *setup)
{
  g_autofree char *caveat = word_caveat (self, chances, position, setup);

  return caveat != NULL;
}

static void
yut_advice_dispose (GObject *object)
{
  YutAdvice *self = YUT_ADVICE (object);

  g_clear_object (&self->guide);

  G_OBJECT_CLASS (yut_advice_parent_class)->dispose (object);
}

static void
yut_advice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutAdvice *self = YUT_ADVICE (object);

  switch (id)
    {
    case PROP_GUIDE:
      g_value_set_object (value, self->guide);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_advice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutAdvice *self = YUT_ADVICE (object);

  switch (id)
    {
    case PROP_GUIDE:
      if (g_set_object (&self->guide, g_value_get_object (value)))
        g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GUIDE]);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_advice_class_init (YutAdviceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_advice_dispose;
  object_class->get_property = yut_advice_get_property;
  object_class->set_property = yut_advice_set_property;

  properties[PROP_GUIDE] =
      g_param_spec_object ("guide", NULL, NULL, YUT_TYPE_GUIDE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[DISMISSED] = g_signal_new ("dismissed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (YUT_TYPE_CHANCE_BAR);
  g_type_ensure (YUT_TYPE_COMPARISON_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-advice.ui");
  gtk_widget_class_bind_template_child (widget_class, YutAdvice, hint);
  gtk_widget_class_bind_template_child (widget_class, YutAdvice, tip);

  gtk_widget_class_bind_template_callback (widget_class, dismiss_cb);
  gtk_widget_class_bind_template_callback (widget_class, is_either);
  gtk_widget_class_bind_template_callback (widget_class, name_other_move);
  gtk_widget_class_bind_template_callback (widget_class, word_caveat);
  gtk_widget_class_bind_template_callback (widget_class, has_caveat);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_advice_init (YutAdvice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_follow (self->hint, self->hint, "visible", reveal, NULL);
  yut_follow (self->tip, self->tip, "visible", reveal, NULL);
}
