#include "yut-teacher.h"

#include <adwaita.h>

#include "yut-face-icon.h"
#include "yut-values.h"
#include "yut-widgets.h"

struct _YutTeacher
{
  GtkBox parent_instance;

  YutFaceIcon *magpie;
  AdwBin *beside;
  GtkWidget *bubble;
  GtkLabel *heading;
  GtkLabel *lead;
  GtkLabel *more;
  GtkLabel *task;
};

G_DEFINE_FINAL_TYPE (YutTeacher, yut_teacher, GTK_TYPE_BOX)

enum
{
  PROP_BESIDE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
show_line (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
yut_teacher_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutTeacher *self = YUT_TEACHER (object);

  switch (id)
    {
    case PROP_BESIDE:
      adw_bin_set_child (self->beside, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_teacher_class_init (YutTeacherClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_teacher_set_property;

  properties[PROP_BESIDE] =
      g_param_spec_object ("beside", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_FACE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-teacher.ui");
  gtk_widget_class_bind_template_child (widget_class, YutTeacher, magpie);
  gtk_widget_class_bind_template_child (widget_class, YutTeacher, beside);
  gtk_widget_class_bind_template_child (widget_class, YutTeacher, bubble);
  gtk_widget_class_bind_template_child (widget_class, YutTeacher, heading);
  gtk_widget_class_bind_template_child (widget_class, YutTeacher, lead);
  gtk_widget_class_bind_template_child (widget_class, YutTeacher, more);
  gtk_widget_class_bind_template_child (widget_class, YutTeacher, task);
}

static void
yut_teacher_init (YutTeacher *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->magpie, "face", YUT_FACE_MAGPIE, NULL);
}

void
yut_teacher_say (YutTeacher *self, const YutSpeech *speech)
{
  show_line (self->heading, speech->heading);
  show_line (self->lead, speech->lead);
  show_line (self->more, speech->more);
  show_line (self->task, speech->task);
  yut_widget_set_style (self->bubble, "solved", speech->tone == YUT_TONE_PRAISE);
  yut_widget_set_style (self->bubble, "missed", speech->tone == YUT_TONE_CORRECTION);
  g_object_set (self->magpie, "mood",
                speech->tone == YUT_TONE_PRAISE ? YUT_MOOD_PLEASED : YUT_MOOD_CALM, NULL);
}

GtkWidget *
yut_teacher_get_bubble (YutTeacher *self)
{
  return self->bubble;
}
