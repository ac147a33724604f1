#include "yut-course-page.h"

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-item-grid.h"
#include "yut-lesson-tile.h"
#include "yut-practice-panel.h"
#include "yut-text-column.h"

struct _YutCoursePage
{
  YutPage parent_instance;

  YutItemGrid *basics;
  YutItemGrid *variants;
  YutItemGrid *tactics;
  YutItemGrid *extras;
  GtkWidget *later_parts;
  GtkWidget *practice;
};

G_DEFINE_FINAL_TYPE (YutCoursePage, yut_course_page, YUT_TYPE_PAGE)

static YutCourse *
get_course (gpointer page)
{
  return yut_session_get_course (yut_page_get_session (page));
}

static char *
name_way_on (gpointer self, const YutLessonInfo *next, gboolean is_started)
{
  return g_strdup (next == NULL ? _ ("Play a Game")
                   : is_started ? _ ("Continue")
                                : _ ("Start Learning"));
}

static GtkWidget *
make_tile (gpointer item, gpointer data)
{
  return g_object_new (YUT_TYPE_LESSON_TILE, "item", item, NULL);
}

static void
continue_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutLessonInfo *next = yut_course_find_lesson (get_course (widget));

  gtk_widget_activate_action (widget, next != NULL ? "win.lesson" : "win.show", "s",
                              next != NULL ? next->id : "new-game");
}

static void
reset_confirmed_cb (YutPage *page)
{
  yut_course_reset (get_course (page));
  yut_practice_reset (yut_session_get_practice (yut_page_get_session (page)));
  yut_page_open (page);
}

static void
reset_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *dialog = yut_dialog_confirm (
      widget, _ ("Reset Progress?"),
      _ ("Every lesson will be marked as not done, and practice starts afresh. Your games are kept."),
      _ ("_Reset"));

  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (reset_confirmed_cb), widget,
                           G_CONNECT_SWAPPED);
}

static void
enable_reset (GtkWidget *widget, const GValue *is_started, gconstpointer data)
{
  gtk_widget_action_set_enabled (widget, "course.reset", g_value_get_boolean (is_started));
}

/* Practice stands beside the lessons, or under the first part where there is no room. */
static void
arrange (GtkWidget *widget, const GValue *narrow, gconstpointer data)
{
  YutCoursePage *self = YUT_COURSE_PAGE (widget);
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (gtk_widget_get_parent (self->practice));
  gboolean is_narrow = g_value_get_boolean (narrow);

  g_object_set (gtk_layout_manager_get_layout_child (grid, self->practice), "column",
                is_narrow ? 0 : 1, "row", is_narrow ? 1 : 0, "row-span", is_narrow ? 1 : 2, NULL);
  g_object_set (gtk_layout_manager_get_layout_child (grid, self->later_parts), "row",
                is_narrow ? 2 : 1, NULL);
}

static void
yut_course_page_constructed (GObject *object)
{
  YutCoursePage *self = YUT_COURSE_PAGE (object);

  G_OBJECT_CLASS (yut_course_page_parent_class)->constructed (object);

  YutItemGrid *const grids[YUT_N_PARTS] = {
    [YUT_PART_BASICS] = self->basics,
    [YUT_PART_VARIANTS] = self->variants,
    [YUT_PART_TACTICS] = self->tactics,
    [YUT_PART_EXTRAS] = self->extras,
  };

  for (YutPart part = 0; part < YUT_N_PARTS; part++)
    {
      yut_item_grid_set_factory (grids[part], make_tile, NULL);
      g_object_set (grids[part], "model", yut_course_get_lessons (get_course (self), part), NULL);
    }
  yut_follow (self, self, "narrow", arrange, NULL);
  yut_follow (self, get_course (self), "started", enable_reset, NULL);
}

static void
yut_course_page_class_init (YutCoursePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_course_page_constructed;

  gtk_widget_class_install_action (widget_class, "course.continue", NULL, continue_action);
  gtk_widget_class_install_action (widget_class, "course.reset", NULL, reset_action);

  g_type_ensure (YUT_TYPE_ITEM_GRID);
  g_type_ensure (YUT_TYPE_TEXT_COLUMN);
  g_type_ensure (YUT_TYPE_PRACTICE_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-course-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, basics);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, variants);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, tactics);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, extras);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, later_parts);
  gtk_widget_class_bind_template_child (widget_class, YutCoursePage, practice);
  gtk_widget_class_bind_template_callback (widget_class, name_way_on);
}

static void
yut_course_page_init (YutCoursePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
