#include "yut-practice-page.h"

#include <glib/gi18n.h>

#include "yut-accessible.h"
#include "yut-bindings.h"
#include "yut-teacher.h"
#include "yut-widgets.h"

#define STATUS_CHARS 8

struct _YutPracticePage
{
  YutPage parent_instance;

  YutTeacher *teacher;
  GtkWidget *start_button;
  GtkListBox *skills;
};

G_DEFINE_FINAL_TYPE (YutPracticePage, yut_practice_page, YUT_TYPE_PAGE)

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
yut_practice_page_constructed (GObject *object)
{
  YutPracticePage *self = YUT_PRACTICE_PAGE (object);
  g_autoptr (GListModel) skills = NULL;

  G_OBJECT_CLASS (yut_practice_page_parent_class)->constructed (object);

  g_object_get (yut_page_get_session (YUT_PAGE (self)), "skills", &skills, NULL);
  gtk_list_box_bind_model (self->skills, skills, make_skill, NULL, NULL);
  yut_page_follow_due_practice (YUT_PAGE (self));
}

static void
yut_practice_page_class_init (YutPracticePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_practice_page_constructed;

  g_type_ensure (YUT_TYPE_TEACHER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/practice/yut-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutPracticePage, teacher);
  gtk_widget_class_bind_template_child (widget_class, YutPracticePage, start_button);
  gtk_widget_class_bind_template_child (widget_class, YutPracticePage, skills);
}

static void
yut_practice_page_init (YutPracticePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_actionable_set_number (self->start_button, "win.practice", YUT_ALL_SKILLS);
  yut_teacher_say (
      self->teacher,
      &(YutSpeech){
          .lead = _ ("A round is ten quick questions."),
          .more = _ (
              "Start a mixed round, or pick one skill below. Whatever you miss, I’ll ask again later.") });
}
