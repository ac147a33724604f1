#include "yut-advice.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-comparison-view.h"
#include "yut-face-icon.h"
#include "yut-measure-words.h"
#include "yut-referee.h"

struct _YutAdvice
{
  GtkBox parent_instance;

  YutFaceIcon *magpie;
  YutReferee *referee;
};

G_DEFINE_FINAL_TYPE (YutAdvice, yut_advice, GTK_TYPE_BOX)

enum
{
  PROP_REFEREE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
is_either (gpointer self, gboolean first, gboolean second)
{
  return first || second;
}

static gboolean
has_numbers (gpointer self, const YutComparison *comparison)
{
  return comparison != NULL && comparison->reason != YUT_REASON_ONLY;
}

static char *
cut_lead (gpointer self, const char *advice)
{
  return advice != NULL ? g_strndup (advice, strcspn (advice, "\n")) : NULL;
}

static char *
cut_reason (gpointer self, const char *advice)
{
  return advice != NULL ? g_strchug (g_strdup (advice + strcspn (advice, "\n"))) : NULL;
}

static char *
name_playing (gpointer self, gboolean warns)
{
  return g_strdup (warns ? _ ("Play Mine Anyway") : _ ("Play It"));
}

static char *
name_toggle (gpointer self, gboolean shows)
{
  return g_strdup (shows ? _ ("Hide the Numbers") : _ ("Show the Numbers"));
}

static char *
name_other_move (gpointer self, gboolean hints)
{
  return g_strdup (hints ? _ ("Other move") : _ ("Your move"));
}

static void
toggle_cb (YutAdvice *self)
{
  g_autofree char *numbers = NULL;

  g_object_set (self->referee, "shows-numbers", !yut_referee_shows_numbers (self->referee), NULL);
  if (yut_referee_shows_numbers (self->referee))
    numbers = yut_measure_words_all (yut_referee_get_comparison (self->referee));
  yut_announce (self, numbers);
}

static void
yut_advice_dispose (GObject *object)
{
  YutAdvice *self = YUT_ADVICE (object);

  g_clear_object (&self->referee);

  G_OBJECT_CLASS (yut_advice_parent_class)->dispose (object);
}

static void
yut_advice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutAdvice *self = YUT_ADVICE (object);

  switch (id)
    {
    case PROP_REFEREE:
      g_value_set_object (value, self->referee);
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
    case PROP_REFEREE:
      if (g_set_object (&self->referee, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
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

  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_COMPARISON_VIEW);
  g_type_ensure (YUT_TYPE_FACE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-advice.ui");
  gtk_widget_class_bind_template_child (widget_class, YutAdvice, magpie);
  yut_widget_class_bind_closures (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, cut_lead);
  gtk_widget_class_bind_template_callback (widget_class, cut_reason);
  gtk_widget_class_bind_template_callback (widget_class, has_numbers);
  gtk_widget_class_bind_template_callback (widget_class, is_either);
  gtk_widget_class_bind_template_callback (widget_class, name_other_move);
  gtk_widget_class_bind_template_callback (widget_class, name_playing);
  gtk_widget_class_bind_template_callback (widget_class, name_toggle);
  gtk_widget_class_bind_template_callback (widget_class, toggle_cb);
}

/* GTK 4.18 misjudges the height of a row that holds nothing but the table's bubble. */
static void
orient (GtkWidget *advice, const GValue *has_magpie, gconstpointer data)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (advice), g_value_get_boolean (has_magpie)
                                                               ? GTK_ORIENTATION_HORIZONTAL
                                                               : GTK_ORIENTATION_VERTICAL);
}

static void
yut_advice_init (YutAdvice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->magpie, "face", YUT_FACE_MAGPIE, NULL);
  yut_follow (self, self->magpie, "visible", orient, NULL);
}
