/* The lesson being taken, one step at a time. */

#include <glib/gi18n.h>

#include "yut-page.h"
#include "yut-step-view.h"

G_DECLARE_FINAL_TYPE (YutLessonPage, yut_lesson_page, YUT, LESSON_PAGE, YutPage)

struct _YutLessonPage
{
  YutPage parent_instance;
};

G_DEFINE_FINAL_TYPE (YutLessonPage, yut_lesson_page, YUT_TYPE_PAGE)

static YutLesson *
get_lesson (gpointer page)
{
  return yut_session_get_lesson (yut_page_get_session (page));
}

static void
show_step (YutPage *page)
{
  YutLesson *lesson = get_lesson (page);
  const YutLessonInfo *info = yut_lesson_get_info (lesson);
  g_autofree char *subtitle =
      g_strdup_printf (_ ("Step %u of %u"), yut_lesson_get_index (lesson) + 1, info->n_steps);

  yut_page_set_title (page, _ (info->title), subtitle);
  yut_page_set_content (page, GTK_WIDGET (yut_step_view_new (
                                  lesson, yut_session_get_course (yut_page_get_session (page)))));
  if (gtk_widget_get_root (GTK_WIDGET (page)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutLessonInfo *next = yut_lessons_next (yut_lesson_get_info (get_lesson (widget)));

  if (yut_lesson_advance (get_lesson (widget)))
    return;

  if (next != NULL)
    gtk_widget_activate_action (widget, "win.lesson", "s", next->id);
  else
    gtk_widget_activate_action (widget, "win.show", "s", "course");
}

static void
previous_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint index = yut_lesson_get_index (get_lesson (widget));

  if (index > 0)
    yut_lesson_go_to (get_lesson (widget), index - 1);
}

static void
yut_lesson_page_populate (YutPage *page)
{
  g_signal_connect_object (get_lesson (page), "step-started", G_CALLBACK (show_step), page,
                           G_CONNECT_SWAPPED);
  show_step (page);
}

static void
yut_lesson_page_class_init (YutLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_lesson_page_populate;

  gtk_widget_class_install_action (widget_class, "lesson.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "lesson.previous", NULL, previous_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_CONTROL_MASK, "lesson.next",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_CONTROL_MASK,
                                       "lesson.previous", NULL);
}

static void
yut_lesson_page_init (YutLessonPage *self)
{
}
