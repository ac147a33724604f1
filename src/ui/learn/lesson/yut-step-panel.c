#include "yut-step-panel.h"

#include <glib/gi18n.h>

#include "yut-answer-face.h"
#include "yut-answer.h"
#include "yut-bindings.h"
#include "yut-hangul.h"
#include "yut-item-grid.h"
#include "yut-step-view.h"
#include "yut-widgets.h"

struct _YutStepPanel
{
  GtkBox parent_instance;

  GtkWidget *scroller;
  GtkBox *text;
  YutItemGrid *answers;
  AdwBin *controls;
  /* An ancestor. */
  YutStepView *view;
};

G_DEFINE_FINAL_TYPE (YutStepPanel, yut_step_panel, GTK_TYPE_BOX)

enum
{
  PROP_VIEW = 1,
  PROP_DETAILS,
  PROP_COLUMNS,
  PROP_CONTROLS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* Where there is room, answers follow their question rather than the foot of the panel. */
static void
place_answers (GtkWidget *widget, const GValue *narrow, gconstpointer data)
{
  YutStepPanel *self = YUT_STEP_PANEL (widget);

  gtk_widget_set_vexpand (self->scroller,
                          g_value_get_boolean (narrow)
                              || gtk_widget_get_first_child (GTK_WIDGET (self->answers)) == NULL);
}

static GtkWidget *
make_answer (gpointer answer, gpointer data)
{
  static const char *const states[] = { "chosen", "wrong", "right" };
  const YutChoice *choice = yut_answer_get_choice (answer);
  GtkWidget *button = choice->phrase != NULL
                          ? yut_phrase_button_new (choice->phrase)
                          : yut_answer_button_new (yut_hangul_fit (_ (choice->label)),
                                                   (const char *[]){ choice->art, NULL });
  guint index;

  g_object_get (answer, "index", &index, NULL);
  yut_actionable_set_number (button, "lesson.choose", index);
  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    yut_bind_style (button, states[i], answer, states[i]);

  return button;
}

static void
yut_step_panel_dispose (GObject *object)
{
  YutStepPanel *self = YUT_STEP_PANEL (object);

  self->view = NULL;

  G_OBJECT_CLASS (yut_step_panel_parent_class)->dispose (object);
}

static void
yut_step_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutStepPanel *self = YUT_STEP_PANEL (object);

  switch (id)
    {
    case PROP_VIEW:
      g_value_set_object (value, self->view);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_step_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutStepPanel *self = YUT_STEP_PANEL (object);

  switch (id)
    {
    case PROP_VIEW:
      self->view = g_value_get_object (value);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEW]);
      break;
    case PROP_DETAILS:
      gtk_box_append (self->text, g_value_get_object (value));
      break;
    case PROP_COLUMNS:
      g_object_set_property (G_OBJECT (self->answers), "columns", value);
      break;
    case PROP_CONTROLS:
      g_object_set (self->controls, "child", g_value_get_object (value), "visible", TRUE, NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_step_panel_class_init (YutStepPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_step_panel_dispose;
  object_class->get_property = yut_step_panel_get_property;
  object_class->set_property = yut_step_panel_set_property;

  properties[PROP_VIEW] =
      g_param_spec_object ("view", NULL, NULL, YUT_TYPE_STEP_VIEW, YUT_PARAM_READWRITE);
  properties[PROP_DETAILS] =
      g_param_spec_object ("details", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  properties[PROP_COLUMNS] =
      g_param_spec_uint ("columns", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_WRITE);
  properties[PROP_CONTROLS] =
      g_param_spec_object ("controls", NULL, NULL, GTK_TYPE_WIDGET, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_ITEM_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/lesson/yut-step-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, YutStepPanel, text);
  gtk_widget_class_bind_template_child (widget_class, YutStepPanel, answers);
  gtk_widget_class_bind_template_child (widget_class, YutStepPanel, controls);
  gtk_widget_class_bind_template_child (widget_class, YutStepPanel, scroller);
}

static void
yut_step_panel_init (YutStepPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_item_grid_set_factory (self->answers, make_answer, NULL);
}

gboolean
yut_step_panel_focus_answers (YutStepPanel *self)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->answers));

  return first != NULL && gtk_widget_grab_focus (first);
}

void
yut_step_panel_show_answers (YutStepPanel *self, guint n_columns)
{
  g_autoptr (GListModel) answers = NULL;

  g_object_get (yut_step_view_get_attempt (self->view), "answers", &answers, NULL);
  g_object_set (self->answers, "model", answers, NULL);
  g_object_set (self, "columns", n_columns, NULL);
  yut_follow (self, self->view, "narrow", place_answers, NULL);
}
