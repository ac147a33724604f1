#include "yut-more-lessons-page.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-dialogs.h"
#include "yut-item-grid.h"
#include "yut-lesson-tile.h"
#include "yut-text-column.h"

#define WIDE_COLUMNS 5
#define NARROW_COLUMNS 3

struct _YutMoreLessonsPage
{
  YutPage parent_instance;

  YutItemGrid *variants;
  YutItemGrid *tactics;
  YutItemGrid *extras;
};

G_DEFINE_FINAL_TYPE (YutMoreLessonsPage, yut_more_lessons_page, YUT_TYPE_PAGE)

static guint
count_columns (gpointer self, gboolean is_narrow)
{
  return is_narrow ? NARROW_COLUMNS : WIDE_COLUMNS;
}

static void
reset_confirmed_cb (YutPage *page)
{
  yut_course_reset (yut_session_get_course (yut_page_get_session (page)));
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

static void
yut_more_lessons_page_constructed (GObject *object)
{
  YutMoreLessonsPage *self = YUT_MORE_LESSONS_PAGE (object);

  G_OBJECT_CLASS (yut_more_lessons_page_parent_class)->constructed (object);

  YutCourse *course = yut_session_get_course (yut_page_get_session (YUT_PAGE (self)));
  YutItemGrid *const grids[YUT_N_PARTS] = { [YUT_PART_VARIANTS] = self->variants,
                                            [YUT_PART_TACTICS] = self->tactics,
                                            [YUT_PART_EXTRAS] = self->extras };

  for (YutPart part = YUT_PART_VARIANTS; part < YUT_N_PARTS; part++)
    {
      yut_item_grid_set_factory (grids[part], yut_lesson_tile_new, NULL);
      g_object_set (grids[part], "model", yut_course_get_lessons (course, part), NULL);
    }
  yut_follow (self, course, "started", enable_reset, NULL);
}

static void
yut_more_lessons_page_class_init (YutMoreLessonsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_more_lessons_page_constructed;

  g_type_ensure (YUT_TYPE_ITEM_GRID);
  g_type_ensure (YUT_TYPE_TEXT_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/course/yut-more-lessons-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutMoreLessonsPage, tactics);
  gtk_widget_class_bind_template_child (widget_class, YutMoreLessonsPage, variants);
  gtk_widget_class_bind_template_child (widget_class, YutMoreLessonsPage, extras);
  gtk_widget_class_bind_template_callback (widget_class, count_columns);
  gtk_widget_class_install_action (widget_class, "course.reset", NULL, reset_action);
}

static void
yut_more_lessons_page_init (YutMoreLessonsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
