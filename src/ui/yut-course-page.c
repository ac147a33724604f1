/* The lessons, each with its picture and progress. */

#include <glib/gi18n.h>

#include "yut-diagram-player.h"
#include "yut-dialogs.h"
#include "yut-page.h"
#include "yut-sticks-view.h"

G_DECLARE_FINAL_TYPE (YutCoursePage, yut_course_page, YUT, COURSE_PAGE, YutPage)

struct _YutCoursePage
{
  YutPage parent_instance;

  GtkButton *continue_button;
  GtkBox *parts;
};

G_DEFINE_FINAL_TYPE (YutCoursePage, yut_course_page, YUT_TYPE_PAGE)

static GtkWidget *
make_picture (const YutLessonInfo *info)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  YutSticksView *sticks;

  if (info->picture != NULL)
    return yut_diagram_picture_new (info->picture, NULL);

  sticks = yut_sticks_view_new (&rules, TRUE);
  yut_sticks_view_set (sticks, (YutFall){ .sticks = 0xb });
  return GTK_WIDGET (sticks);
}

static GtkWidget *
make_progress (guint done, guint total)
{
  g_autofree char *count = g_strdup_printf (_ ("%u of %u"), done, total);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (box, "lesson-progress");
  gtk_box_append (GTK_BOX (box), gtk_label_new (count));
  if (done == total)
    gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("object-select-symbolic"));
  else
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) done / total, NULL));

  return box;
}

static GtkWidget *
make_row (const YutLessonInfo *info, YutCourse *course)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (info->title),
                                 "subtitle", _ (info->summary), "activatable", TRUE, NULL);
  GtkWidget *picture = make_picture (info);

  gtk_widget_add_css_class (picture, "thumbnail");
  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), picture);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             make_progress (yut_course_count_done (course, info), info->n_steps));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", info->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.lesson");

  return row;
}

static GtkWidget *
make_part (YutPart part, YutCourse *course)
{
  const char *const headings[YUT_N_PARTS][2] = {
    { _ ("Part 1: Learn to Play"), _ ("All that you need, in about ten minutes") },
    { _ ("Part 2: Other Ways to Play"), _ ("Every family plays a little differently") },
    { _ ("Part 3: Playing Well"), _ ("Puzzles from perfectly played games") },
  };
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", headings[part][0],
                                   "description", headings[part][1], NULL);

  for (guint i = 0; yut_lessons[i] != NULL; i++)
    if (yut_lessons[i]->part == part)
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), make_row (yut_lessons[i], course));

  return group;
}

static void
reset_confirmed_cb (YutPage *page)
{
  yut_course_reset (yut_session_get_course (yut_page_get_session (page)));
  gtk_widget_activate_action (GTK_WIDGET (page), "win.show", "s", "course");
}

static void
reset_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *dialog = yut_dialog_confirm (
      widget, _ ("Reset Progress?"),
      _ ("Every lesson will be marked as not done. Your games are kept."), _ ("_Reset"));

  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (reset_confirmed_cb), widget,
                           G_CONNECT_SWAPPED);
}

static void
yut_course_page_populate (YutPage *page)
{
  YutCoursePage *self = YUT_COURSE_PAGE (page);
  YutCourse *course = yut_session_get_course (yut_page_get_session (page));
  const YutLessonInfo *next = yut_course_find_lesson (course);

  for (YutPart part = 0; part < YUT_N_PARTS; part++)
    gtk_box_append (self->parts, make_part (part, course));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "course.reset", yut_course_is_started (course));

  gtk_button_set_label (self->continue_button, next == NULL ? _ ("Play a Game")
                                               : yut_course_is_started (course)
                                                   ? _ ("Continue")
                                                   : _ ("Start Learning"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->continue_button), "s",
                                    next != NULL ? next->id : "new-game");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->continue_button),
                                  next != NULL ? "win.lesson" : "win.show");
  yut_page_set_focus_widget (page, GTK_WIDGET (self->continue_button));
}

static void
yut_course_page_class_init (YutCoursePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_course_page_populate;

  gtk_widget_class_install_action (widget_class, "course.reset", NULL, reset_action);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-course-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, continue_button);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, parts);
}

static void
yut_course_page_init (YutCoursePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
