#include "yut-lesson-picture.h"

#include "yut-art.h"
#include "yut-diagram-player.h"
#include "yut-lessons.h"
#include "yut-sticks-view.h"

/* Every picture's view box is 160 × 100. */
#define ASPECT 1.6F

struct _YutLessonPicture
{
  AdwBin parent_instance;

  /* NULL while a child stands in for the art. */
  char *name;
  gboolean is_festive;
};

G_DEFINE_FINAL_TYPE (YutLessonPicture, yut_lesson_picture, ADW_TYPE_BIN)

enum
{
  PROP_INFO = 1,
  PROP_FESTIVE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GtkWidget *
make_stand_in (const YutLessonInfo *info)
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
show_lesson (YutLessonPicture *self, const YutLessonInfo *info)
{
  g_autofree char *path = g_strdup_printf ("/yutnori/art/lesson-%s.svg", info->id);
  gboolean has_art = g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);

  g_free (self->name);
  self->name = has_art ? g_strconcat ("lesson-", info->id, NULL) : NULL;
  adw_bin_set_child (ADW_BIN (self), has_art ? NULL : make_stand_in (info));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
yut_lesson_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutLessonPicture *self = YUT_LESSON_PICTURE (widget);
  const char *name = self->is_festive ? "part-done" : self->name;
  float room_x = (float) gtk_widget_get_width (widget);
  float room_y = (float) gtk_widget_get_height (widget);
  float height = floorf (MIN (room_y, room_x / ASPECT));
  float width = floorf (height * ASPECT);

  if (name == NULL)
    GTK_WIDGET_CLASS (yut_lesson_picture_parent_class)->snapshot (widget, snapshot);
  else if (height > 0)
    yut_art_draw (widget, snapshot, name,
                  &GRAPHENE_RECT_INIT (floorf ((room_x - width) / 2),
                                       floorf ((room_y - height) / 2), width, height));
}

static void
yut_lesson_picture_finalize (GObject *object)
{
  g_free (YUT_LESSON_PICTURE (object)->name);

  G_OBJECT_CLASS (yut_lesson_picture_parent_class)->finalize (object);
}

static void
yut_lesson_picture_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutLessonPicture *self = YUT_LESSON_PICTURE (object);

  switch (id)
    {
    case PROP_INFO:
      if (g_value_get_pointer (value) != NULL)
        show_lesson (self, g_value_get_pointer (value));
      break;
    case PROP_FESTIVE:
      self->is_festive = g_value_get_boolean (value);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_lesson_picture_class_init (YutLessonPictureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = yut_lesson_picture_finalize;
  object_class->set_property = yut_lesson_picture_set_property;
  widget_class->snapshot = yut_lesson_picture_snapshot;

  properties[PROP_INFO] = g_param_spec_pointer ("info", NULL, NULL, YUT_PARAM_WRITE);
  properties[PROP_FESTIVE] = g_param_spec_boolean ("festive", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "idea");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_lesson_picture_init (YutLessonPicture *self)
{
}
