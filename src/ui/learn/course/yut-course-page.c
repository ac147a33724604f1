#include "yut-course-page.h"

#include <glib/gi18n.h>

#include "yut-accessible.h"
#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-face-icon.h"
#include "yut-item-grid.h"
#include "yut-lesson-tile.h"
#include "yut-picture.h"
#include "yut-sentence.h"
#include "yut-text-column.h"
#include "yut-widgets.h"

#define WIDE_COLUMNS 4
#define NARROW_COLUMNS 3

struct _YutCoursePage
{
  YutPage parent_instance;

  GtkWidget *learner_button;
  GtkWidget *people_button;
  GtkWidget *learner_face;
  GtkLabel *learner_name;
  YutFaceIcon *magpie;
  GtkLabel *lead;
  GtkLabel *more;
  GtkWidget *continue_button;
  GtkWidget *family_button;
  YutItemGrid *path;
  GtkWidget *check_button;
  YutTextColumn *check;
};

G_DEFINE_FINAL_TYPE (YutCoursePage, yut_course_page, YUT_TYPE_PAGE)

static YutCourse *
get_course (gpointer page)
{
  return yut_session_get_course (yut_page_get_session (page));
}

static char *
dup_lead (YutCourse *course)
{
  const YutLessonInfo *next = yut_course_find_lesson (course);

  if (!yut_course_has_chosen (course))
    return g_strdup (_ ("Hello! I’m the magpie, and I’ll teach you Yutnori."));
  if (next != NULL && !yut_course_has_passed (course))
    return yut_sentence (C_ ("lesson", "Next: %s"), _ (next->title));

  return g_strdup (yut_course_has_passed (course)
                       ? _ ("You’re ready. Go and play!")
                       : _ ("You’ve done every lesson. Shall we see if you’re ready?"));
}

static char *
dup_more (YutCourse *course)
{
  g_autofree char *name = yut_course_dup_rules_name (course);
  const YutRules *rules = &yut_course_get_terms (course)->rules;

  if (!yut_course_has_chosen (course))
    return g_strdup (_ ("How will you be playing? You can change this later."));
  if (rules->preset == YUT_PRESET_FAMILY && !yut_rules_has_house_rules (rules))
    return g_strdup (_ ("You’re learning the rules that most Korean families play."));

  /* Translators: %s is a rule set, such as Classic. */
  return yut_sentence (_ ("You’re learning these rules: %s."), name);
}

static void
show_course (YutCoursePage *self)
{
  YutCourse *course = get_course (self);
  g_autofree char *lead = dup_lead (course);
  g_autofree char *more = dup_more (course);
  const char *state =
      yut_course_has_passed (course) ? _ ("You passed!") : _ ("Pass, and print your card");
  const char *way_on = yut_course_has_passed (course) ? _ ("Play a Game") : _ ("Take the Check");
  gboolean is_started;

  g_object_get (course, "started", &is_started, NULL);
  if (yut_course_find_lesson (course) != NULL && !yut_course_has_passed (course))
    way_on = is_started ? _ ("Continue") : _ ("Start Learning");

  gtk_label_set_text (self->lead, lead);
  gtk_label_set_text (self->more, more);
  g_object_set (self->continue_button, "label", way_on, NULL);
  yut_widget_set_accessible_description (self->continue_button, lead);
  g_object_set (self->check, "subtitle", state, NULL);
  yut_widget_set_accessible_description (self->check_button, state);
  yut_widget_set_style (self->check_button, "passed", yut_course_has_passed (course));
  g_object_set (self, "focus-widget",
                yut_course_has_chosen (course) ? self->continue_button : self->family_button, NULL);
}

static void
show_learner (YutCoursePage *self, YutPeople *people)
{
  YutPerson *learner = yut_people_get_learner (people);
  g_autofree char *name = yut_person_dup_label (learner);
  g_autofree char *spoken = yut_sentence (_ ("%s is learning"), name);

  gtk_widget_set_visible (self->learner_button, yut_people_are_several (people));
  gtk_widget_set_visible (self->people_button, !yut_people_are_several (people));
  yut_widget_set_accessible_label (self->learner_button, spoken);
  gtk_label_set_text (self->learner_name, name);
  g_object_set (self->learner_face, "face", yut_people_get_face (people, learner), NULL);
}

static GtkOrientation
stack_if_narrow (gpointer self, gboolean is_narrow)
{
  return is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
}

static guint
count_columns (gpointer self, gboolean is_narrow)
{
  return is_narrow ? NARROW_COLUMNS : WIDE_COLUMNS;
}

static void
continue_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutLessonInfo *next = yut_course_find_lesson (get_course (widget));

  if (yut_course_has_passed (get_course (widget)))
    gtk_widget_activate_action (widget, "win.show", "s", "new-game");
  else if (next != NULL)
    gtk_widget_activate_action (widget, "win.lesson", "s", next->id);
  else
    gtk_widget_activate_action (widget, "win.check", NULL);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *preset)
{
  YutSession *session = yut_page_get_session (YUT_PAGE (widget));
  YutRules rules = yut_lesson_read_rules (g_variant_get_string (preset, NULL));

  yut_draft_use_preset (yut_session_get_draft (session), rules.preset);
  yut_session_learn_draft (session);
  yut_page_open (YUT_PAGE (widget));
}

static void
yut_course_page_constructed (GObject *object)
{
  YutCoursePage *self = YUT_COURSE_PAGE (object);
  YutPeople *people = yut_session_get_people (yut_page_get_session (YUT_PAGE (self)));

  G_OBJECT_CLASS (yut_course_page_parent_class)->constructed (object);

  yut_item_grid_set_factory (self->path, yut_lesson_tile_new, GINT_TO_POINTER (TRUE));
  g_object_set (self->path, "model", yut_course_get_lessons (get_course (self), YUT_PART_PATH),
                NULL);
  g_signal_connect_object (get_course (self), "changed", G_CALLBACK (show_course), self,
                           G_CONNECT_SWAPPED);
  show_course (self);
  g_signal_connect_object (people, "changed", G_CALLBACK (show_learner), self, G_CONNECT_SWAPPED);
  show_learner (self, people);
  yut_page_follow_due_practice (YUT_PAGE (self));
}

static void
yut_course_page_class_init (YutCoursePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_course_page_constructed;

  g_type_ensure (YUT_TYPE_FACE_ICON);
  g_type_ensure (YUT_TYPE_ITEM_GRID);
  g_type_ensure (YUT_TYPE_PICTURE);
  g_type_ensure (YUT_TYPE_TEXT_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/course/yut-course-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, learner_button);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, people_button);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, learner_face);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, learner_name);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, magpie);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, lead);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, more);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, continue_button);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, family_button);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, path);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, check_button);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, check);
  gtk_widget_class_bind_template_callback (widget_class, count_columns);
  gtk_widget_class_bind_template_callback (widget_class, stack_if_narrow);
  yut_widget_class_bind_closures (widget_class);
  gtk_widget_class_install_action (widget_class, "course.continue", NULL, continue_action);
  gtk_widget_class_install_action (widget_class, "course.choose", "s", choose_action);
}

static void
yut_course_page_init (YutCoursePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->magpie, "face", YUT_FACE_MAGPIE, NULL);
}
