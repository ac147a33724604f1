#include "yut-practice-panel.h"

#include "yut-bindings.h"
#include "yut-preset-row.h"
#include "yut-session.h"
#include "yut-text-row.h"
#include "yut-widgets.h"

#define STATUS_CHARS 8

struct _YutPracticePanel
{
  GtkBox parent_instance;

  GtkWidget *start_button;
  GtkListBox *skills;
  AdwComboRow *presets;
  YutSession *session;
};

G_DEFINE_FINAL_TYPE (YutPracticePanel, yut_practice_panel, GTK_TYPE_BOX)

enum
{
  PROP_SESSION = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GtkWidget *
make_skill (gpointer item, gpointer data)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "css-name", "skill", NULL);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                  PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *status =
      g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", STATUS_CHARS, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  guint focus;

  gtk_widget_add_css_class (status, "caption");
  gtk_box_append (box, name);
  gtk_box_append (box, bar);
  gtk_box_append (box, status);

  g_object_get (item, "index", &focus, NULL);
  yut_actionable_set_number (row, "win.practice", focus);
  g_object_bind_property (item, "label", name, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (item, "fraction", bar, "fraction", G_BINDING_SYNC_CREATE);
  g_object_bind_property (item, "status", status, "label", G_BINDING_SYNC_CREATE);
  yut_bind_accessible_label (row, item, "label");
  yut_bind_accessible_description (row, item, "status");

  return row;
}

static void
set_session (YutPracticePanel *self, YutSession *session)
{
  g_autoptr (GListModel) skills = NULL;

  if (session == NULL || !g_set_object (&self->session, session))
    return;

  g_object_get (session, "skills", &skills, NULL);
  gtk_list_box_bind_model (self->skills, skills, make_skill, NULL, NULL);
  yut_preset_row_bind (self->presets, yut_session_get_draft (session));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
}

static void
yut_practice_panel_map (GtkWidget *widget)
{
  yut_session_update_skills (YUT_PRACTICE_PANEL (widget)->session);

  GTK_WIDGET_CLASS (yut_practice_panel_parent_class)->map (widget);
}

static void
yut_practice_panel_dispose (GObject *object)
{
  YutPracticePanel *self = YUT_PRACTICE_PANEL (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (yut_practice_panel_parent_class)->dispose (object);
}

static void
yut_practice_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutPracticePanel *self = YUT_PRACTICE_PANEL (object);

  switch (id)
    {
    case PROP_SESSION:
      g_value_set_object (value, self->session);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_practice_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutPracticePanel *self = YUT_PRACTICE_PANEL (object);

  switch (id)
    {
    case PROP_SESSION:
      set_session (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_practice_panel_class_init (YutPracticePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_practice_panel_dispose;
  object_class->get_property = yut_practice_panel_get_property;
  object_class->set_property = yut_practice_panel_set_property;
  widget_class->map = yut_practice_panel_map;

  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, YUT_TYPE_SESSION, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/yut-practice-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, YutPracticePanel, start_button);
  gtk_widget_class_bind_template_child (widget_class, YutPracticePanel, skills);
  gtk_widget_class_bind_template_child (widget_class, YutPracticePanel, presets);
}

static void
yut_practice_panel_init (YutPracticePanel *self)
{

  gtk_widget_init_template (GTK_WIDGET (self));

  yut_actionable_set_number (self->start_button, "win.practice", YUT_ALL_SKILLS);
}
