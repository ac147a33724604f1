#include "yut-lesson-row.h"

#include "yut-bindings.h"
#include "yut-diagram-player.h"
#include "yut-lesson-progress.h"
#include "yut-sticks-view.h"

struct _YutLessonRow
{
  YutTextRow parent_instance;

  YutLessonProgress *item;
};

G_DEFINE_FINAL_TYPE (YutLessonRow, yut_lesson_row, YUT_TYPE_TEXT_ROW)

enum
{
  PROP_ITEM = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GtkWidget *
make_picture (const YutLessonInfo *info)
{
  YutBoardView *board;

  if (info->picture == NULL)
    return g_object_new (YUT_TYPE_STICKS_VIEW, "mat", TRUE, "fall", &(YutFall){ .sticks = 0xb },
                         NULL);

  board = g_object_new (YUT_TYPE_BOARD_VIEW, NULL);
  yut_board_view_show_diagram (board, info->picture, NULL);

  return GTK_WIDGET (board);
}

static void
yut_lesson_row_constructed (GObject *object)
{
  YutLessonRow *self = YUT_LESSON_ROW (object);

  G_OBJECT_CLASS (yut_lesson_row_parent_class)->constructed (object);

  const YutLessonInfo *info = yut_lesson_progress_get_info (self->item);
  GtkWidget *picture = make_picture (info);

  g_object_bind_property (self->item, "title", self, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->item, "summary", self, "subtitle", G_BINDING_SYNC_CREATE);
  gtk_widget_add_css_class (picture, "thumbnail");
  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  g_object_set (self, "prefix", picture, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", info->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.lesson");
}

static void
yut_lesson_row_dispose (GObject *object)
{
  YutLessonRow *self = YUT_LESSON_ROW (object);

  g_clear_object (&self->item);

  G_OBJECT_CLASS (yut_lesson_row_parent_class)->dispose (object);
}

static void
yut_lesson_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutLessonRow *self = YUT_LESSON_ROW (object);

  switch (id)
    {
    case PROP_ITEM:
      g_value_set_object (value, self->item);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_lesson_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutLessonRow *self = YUT_LESSON_ROW (object);

  switch (id)
    {
    case PROP_ITEM:
      self->item = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_lesson_row_class_init (YutLessonRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_lesson_row_constructed;
  object_class->dispose = yut_lesson_row_dispose;
  object_class->get_property = yut_lesson_row_get_property;
  object_class->set_property = yut_lesson_row_set_property;

  properties[PROP_ITEM] =
      g_param_spec_object ("item", NULL, NULL, YUT_TYPE_LESSON_PROGRESS, YUT_PARAM_CONSTRUCT);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-lesson-row.ui");
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_lesson_row_init (YutLessonRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
