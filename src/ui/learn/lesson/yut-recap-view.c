#include "yut-recap-view.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-face-icon.h"
#include "yut-occasion.h"
#include "yut-recap.h"
#include "yut-sound.h"
#include "yut-stars.h"
#include "yut-values.h"

struct _YutRecapView
{
  AdwBin parent_instance;

  YutOccasion *picture;
  YutStars *stars;
  YutFaceIcon *magpie;
  GtkWidget *next_button;

  YutRecap *recap;
};

G_DEFINE_FINAL_TYPE (YutRecapView, yut_recap_view, ADW_TYPE_BIN)

enum
{
  PROP_RECAP = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
name_back (gpointer self, gboolean is_finished)
{
  return g_strdup (is_finished ? _ ("Do It Again") : _ ("Finish the Rest"));
}

static void
yut_recap_view_dispose (GObject *object)
{
  YutRecapView *self = YUT_RECAP_VIEW (object);

  g_clear_object (&self->recap);

  G_OBJECT_CLASS (yut_recap_view_parent_class)->dispose (object);
}

static void
yut_recap_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutRecapView *self = YUT_RECAP_VIEW (object);

  switch (id)
    {
    case PROP_RECAP:
      g_value_set_object (value, self->recap);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_recap_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutRecapView *self = YUT_RECAP_VIEW (object);

  switch (id)
    {
    case PROP_RECAP:
      if (g_set_object (&self->recap, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_recap_view_class_init (YutRecapViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_recap_view_dispose;
  object_class->get_property = yut_recap_view_get_property;
  object_class->set_property = yut_recap_view_set_property;

  properties[PROP_RECAP] =
      g_param_spec_object ("recap", NULL, NULL, YUT_TYPE_RECAP, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_FACE_ICON);
  g_type_ensure (YUT_TYPE_OCCASION);
  g_type_ensure (YUT_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-recap-view.ui");
  gtk_widget_class_bind_template_child (widget_class, YutRecapView, picture);
  gtk_widget_class_bind_template_child (widget_class, YutRecapView, stars);
  gtk_widget_class_bind_template_child (widget_class, YutRecapView, magpie);
  gtk_widget_class_bind_template_child (widget_class, YutRecapView, next_button);
  gtk_widget_class_bind_template_callback (widget_class, name_back);
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_recap_view_init (YutRecapView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->magpie, "face", YUT_FACE_MAGPIE, "mood", YUT_MOOD_PLEASED, NULL);
}

void
yut_recap_view_introduce (YutRecapView *self)
{
  g_autofree char *speech = yut_recap_dup_speech (self->recap);
  gboolean is_finished;
  gboolean is_occasion;

  g_object_get (self->recap, "finished", &is_finished, "occasion", &is_occasion, NULL);
  yut_announce (self, speech);
  gtk_widget_grab_focus (self->next_button);

  if (is_finished)
    {
      yut_occasion_celebrate (self->picture);
      yut_stars_award (self->stars);
      yut_sound_play (is_occasion ? YUT_SOUND_WIN : YUT_SOUND_HOME);
    }
}
