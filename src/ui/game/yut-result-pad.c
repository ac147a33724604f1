#include "yut-result-pad.h"

#include "yut-values.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutResultPad
{
  GtkBox parent_instance;

  GtkWidget *backdo_button;
};

G_DEFINE_FINAL_TYPE (YutResultPad, yut_result_pad, GTK_TYPE_BOX)

enum
{
  PROP_SETUP = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_setup (YutResultPad *self, const YutSetup *setup)
{
  gtk_widget_set_visible (GTK_WIDGET (self), setup->real_sticks);
  gtk_widget_set_visible (self->backdo_button, setup->rules.backdo);
}

static GtkWidget *
add_button (GtkWidget *row, YutThrow result)
{
  g_autofree char *steps = g_strdup_printf ("%d", yut_throw_steps (result));
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE, "hexpand", TRUE,
                    "tooltip-text", yut_words_throw_meaning (result), NULL);

  gtk_box_append (GTK_BOX (content), gtk_label_new (yut_words_throw (result)));
  if (yut_throw_steps (result) > 0)
    gtk_box_append (GTK_BOX (content), yut_label_new (steps, "steps"));

  yut_widget_set_accessible_label (button, yut_words_throw (result));
  yut_actionable_set_number (button, "game.result", result);
  gtk_box_append (GTK_BOX (row), button);

  return button;
}

static void
yut_result_pad_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutResultPad *self = YUT_RESULT_PAD (object);

  switch (id)
    {
    case PROP_SETUP:
      set_setup (self, g_value_get_boxed (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_result_pad_class_init (YutResultPadClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_result_pad_set_property;

  properties[PROP_SETUP] =
      g_param_spec_boxed ("setup", NULL, NULL, YUT_TYPE_SETUP, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "results");
}

static void
yut_result_pad_init (YutResultPad *self)
{
  GtkWidget *rows[2];

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      rows[i] = g_object_new (GTK_TYPE_BOX, "homogeneous", i == 0, NULL);
      gtk_box_append (GTK_BOX (self), rows[i]);
    }

  for (YutThrow result = YUT_THROW_DO; result <= YUT_THROW_MO; result++)
    add_button (rows[yut_throw_earns_another (result) ? 1 : 0], result);
  self->backdo_button = add_button (rows[1], YUT_THROW_BACKDO);
  add_button (rows[1], YUT_THROW_NAK);
}
